import * as z from "zod/mini";
import type { HistoryEntry } from "../rules/character.ts";
import type { Game } from "../rules/game.ts";
import { line, prose, type Schema } from "../rules/schema.ts";

/** A character's `history`, as files hold it. */
export function historySchema(game: Game): Schema<readonly HistoryEntry[]> {
  const at = line().check(z.refine((text) => !Number.isNaN(Date.parse(text)), { error: "must be a date and time" }));
  return z.array(z.strictObject({ at, text: prose(), events: z.array(game.eventSchema()) }));
}
