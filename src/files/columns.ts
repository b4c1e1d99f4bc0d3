import type { Choices, Persona } from "../rules/character.ts";
import type { Kit } from "../rules/kit.ts";
import { matchName, type Names, nearestName } from "../rules/names.ts";
import type { Path, Result } from "../rules/problem.ts";
import { type Field, mustBe, readLine } from "../rules/reading.ts";
import { type CellForm, LINES, SWITCH, TEXT } from "./cells.ts";
import type { RulesSource } from "./character-file.ts";

/**
 * A character with no past: the keys of a character file with today's values in them, and under `today` whatever only
 * a history could hold. A spreadsheet's row and another app's character both become one.
 */
export type Row = Readonly<Record<string, unknown>>;

/** A character's choices under today's values. Node 20 is several times slower to spread them before new keys. */
export function rowOver(choices: Choices, values: Row): Row {
  return Object.assign({}, choices, values);
}

export interface Column {
  readonly heading: string;
  readonly aliases?: readonly string[];
  readonly path: Path;
  readonly form: CellForm;
}

/** A game's part in rows. Values under `derived` are written for the reader, and worked out anew on the way in. */
export interface RowLayout<K extends Kit = Kit> {
  readonly COLUMNS: readonly Column[];
  /** For a heading that a pack knows, such as a skill's name. */
  columnFor(heading: string, pack: K["pack"]): Column | undefined;
  rowOf(persona: Persona<K>, pack: K["pack"]): Row;
  /** The events that bring a new character to the values under `today`. Paths in its problems start from there. */
  eventsFor(choices: K["choices"], today: unknown, pack: K["pack"]): Result<readonly K["event"][]>;
}

export const FIRST_COLUMNS: readonly Column[] = [
  { heading: "Name", aliases: ["Character", "Character name"], path: ["name"], form: TEXT },
  { heading: "Game", path: ["game"], form: TEXT },
  { heading: "Rules", path: ["rules"], form: TEXT },
  { heading: "Concept", path: ["concept"], form: TEXT },
];

export const LAST_COLUMNS: readonly Column[] = [
  { heading: "NPC", path: ["npc"], form: SWITCH },
  { heading: "Motive", path: ["motive"], form: TEXT },
  { heading: "Ties", path: ["ties"], form: LINES },
  { heading: "Notes", path: ["notes"], form: TEXT },
];

/** Where and when rows are read. */
export interface Arrival extends RulesSource {
  /** The name of their file. */
  readonly from: string;
  readonly now: Date;
}

/** A game master's change to a value, in a cell: "speed +1: the reason". */
export function overruleLine(what: string, by: number, reason: string): string {
  return `${what} ${by < 0 ? "" : "+"}${by}: ${reason}`;
}

export function readOverrule(field: Field, names: Names): { what: string; by: number; reason: string } | undefined {
  const form = /^(.{1,200}?) ([-+]\d{1,6}(?:[.,]\d)?): ?(.{0,200})$/;
  const [, typed = "", by = "", reason = ""] = form.exec(readLine(field, 420) ?? "") ?? [];
  const what = matchName(typed, names);
  if (what !== undefined) return { what, by: Number(by.replace(",", ".")), reason };
  return mustBe(field, `written like "${nearestName(typed, names)} +1: the reason"`);
}
