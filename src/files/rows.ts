import type { Persona } from "../rules/character.ts";
import type { Kit } from "../rules/kit.ts";
import { ok, type Path, type Result } from "../rules/problem.ts";
import { type CellForm, LINES, SWITCH, TEXT } from "./cells.ts";
import { type RulesSource, readCharacterData, type Subject } from "./character-file.ts";
import { layoutsOf } from "./layouts.ts";

/**
 * A character with no past: the keys of a character file with today's values in them, and under `today` whatever only
 * a history could hold. A spreadsheet's row and another app's character both become one.
 */
export type Row = Readonly<Record<string, unknown>>;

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

/** Makes a character of a row. If it has a past, that becomes one entry, which reads `text`. */
export async function characterOfRow(
  { today, derived: _derived, ...keys }: Row,
  text: string,
  arrival: Arrival,
): Promise<Result<Subject>> {
  const read = await readCharacterData(keys, arrival.from, arrival);
  if (!read.ok) return read;
  const { game, pack, dossier } = read.value;
  const events = (await layoutsOf(game.id).rows()).eventsFor(dossier.choices, today ?? {}, pack);
  if (!events.ok) {
    return {
      ...events,
      problems: events.problems.map((problem) => ({ ...problem, path: ["today", ...problem.path] })),
    };
  }
  const history = events.value.length > 0 ? [{ at: arrival.now.toISOString(), text, events: events.value }] : [];
  return ok({ game, pack, dossier: { choices: dossier.choices, history } });
}
