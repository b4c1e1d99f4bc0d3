import { GM, type Seat, thingKey } from "../rules/campaign.ts";
import type { Character, Dossier, HistoryEntry, Id } from "../rules/character.ts";
import type { Action } from "./action.ts";
import { entryFor } from "./entry.ts";
import { standingIn } from "./standing.ts";
import type { History } from "./store.ts";
import { ONLOOKER } from "./view.ts";

/** What an action leaves in one character's file. */
export function historyEntry({ at, text, events }: Action, character: Id): HistoryEntry {
  const own = events.flatMap((event) => (event.type === "play" && event.character === character ? [event.event] : []));
  return { at: new Date(at).toISOString(), text, events: own };
}

/** A character with its whole history, ready for a file or another campaign. */
export async function dossierOf({ id, choices }: Character, history: History, seat: Seat = GM): Promise<Dossier> {
  // A player's character goes on to be read by players, in a file or at another table, whoever asks for it.
  const reader = seat.role === "gm" && !choices.npc ? ONLOOKER : seat;
  const actions: Action[] = [];
  for await (const action of history.backwards({ about: thingKey("characters", id) })) actions.push(action);
  const entries = standingIn(actions.reverse()).flatMap((action) => {
    const entry = historyEntry(action, id);
    if (!entryFor(action, reader)) {
      // The character's values need the events, though the seat may not read how they came about.
      const own = action.past ?? [entry];
      return own.filter(({ events }) => events.length > 0).map((one) => ({ ...one, text: "Changed in private" }));
    }
    if (action.past) return action.past;
    if (entry.events.length > 0) return [entry];
    // A roll belongs to the story even when it changed nothing, unless it was kept from the table.
    return action.thrown && (action.audience === "table" || choices.npc) ? [entry] : [];
  });
  return { choices, history: entries };
}
