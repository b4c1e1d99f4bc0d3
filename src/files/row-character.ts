import { ok, type Result } from "../rules/problem.ts";
import { readCharacterData, type Subject } from "./character-file.ts";
import type { Arrival, Row, RowLayout } from "./columns.ts";

/** Makes a character of a row. If it has a past, that becomes one entry, which reads `text`. */
export async function characterOfRow(
  { today, derived: _derived, ...keys }: Row,
  layout: RowLayout,
  text: string,
  arrival: Arrival,
): Promise<Result<Subject>> {
  const read = await readCharacterData(keys, arrival.from, arrival);
  if (!read.ok) return read;
  const { game, pack, dossier } = read.value;
  const events = layout.eventsFor(dossier.choices, today ?? {}, pack);
  if (!events.ok) {
    return {
      ...events,
      problems: events.problems.map((problem) => ({ ...problem, path: ["today", ...problem.path] })),
    };
  }
  const history = events.value.length > 0 ? [{ at: arrival.now.toISOString(), text, events: events.value }] : [];
  return ok({ game, pack, dossier: { choices: dossier.choices, history } });
}
