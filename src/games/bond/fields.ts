import { entryOf, matchName } from "../../rules/names.ts";
import type { Profession } from "./choices.ts";
import type { BondPack } from "./pack.ts";

/** How a profession's Fields of Experience use up its years. */
export interface FieldCount {
  /** Neither the profession's nor general. */
  readonly foreign: readonly string[];
  /** The fewest years that pay for the rest. */
  readonly needed: number;
  /** Some year has paid for nothing, however the Fields are counted. */
  readonly isShort: boolean;
}

export function countFields({ name = "", years = 0, fields = [] }: Profession, pack: BondPack): FieldCount {
  const own = entryOf(pack.professions.list, name)?.fields ?? [];
  const isOwn = (field: string): boolean => matchName(field, own) !== undefined;
  const isGeneral = (field: string): boolean => matchName(field, pack.professions.generalFields) !== undefined;
  const open = fields.filter((field) => isOwn(field) || isGeneral(field));
  // A Field on both lists may count either way.
  const inYears = (general: number): number => open.length - general + general / pack.years.generalFields;
  return {
    foreign: fields.filter((field) => !open.includes(field)),
    needed: Math.ceil(inYears(open.filter(isGeneral).length)),
    isShort: inYears(open.filter((field) => !isOwn(field)).length) < years,
  };
}
