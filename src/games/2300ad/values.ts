import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from "./characteristics.ts";
import { DERIVED, type Derived, type ValueKey } from "./overrule.ts";
import type { AdPack } from "./pack.ts";
import type { AdSheet } from "./sheet.ts";
import { levelOf } from "./skills.ts";

/** Something on a sheet that the Director can change. */
export interface Value {
  readonly key: ValueKey;
  readonly aliases: readonly string[];
  /** Left out for a skill that the hero lacks. */
  readonly figure?: number;
  readonly least: number;
  readonly step: number;
}

/** By title. */
export function valuesOf(sheet: AdSheet, pack: AdPack): Record<string, Value> {
  const value = (
    key: ValueKey,
    aliases: readonly string[],
    figure: number | undefined,
    least: number,
    step = 1,
  ): Value => ({
    key,
    aliases: [...aliases, key],
    figure,
    least,
    step,
  });
  const scores = CHARACTERISTICS.map((name) => {
    const { title, aliases } = CHARACTERISTIC_NAMES[name];
    return [title, value(`characteristics.${name}`, aliases, sheet.characteristics[name].value, 0)];
  });
  const derived = (Object.keys(DERIVED) as Derived[]).map((key) => {
    const step = key === "unarmedDpv" ? 0.1 : 1;
    return [DERIVED[key].title, value(key, DERIVED[key].aliases, sheet[key].value, step, step)];
  });
  const skills = [...new Set([...sheet.skills.map(({ name }) => name), ...Object.keys(pack.skills.list)])].map(
    (name) => [name, value(`skills.${name}`, pack.skills.list[name]?.aliases ?? [], levelOf(sheet.skills, name), 0)],
  );
  return Object.fromEntries([...scores, ...derived, ...skills]);
}
