import type { Seat, ThingKey } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import type { Action } from "./action.ts";
import type { History } from "./store.ts";

type Linked = Pick<Action, "id" | "undoes" | "amends">;

/** Which of these have been undone, and which replaced by an amendment. They run oldest first, up to the present. */
export function struckIn(actions: readonly Linked[]): Map<Id, "undone" | "amended"> {
  const struck = new Map<Id, "undone" | "amended">();
  for (const { id, undoes, amends } of actions.toReversed()) {
    if (undoes) struck.set(undoes, "undone");
    else if (amends && struck.get(id) !== "undone") struck.set(amends, "amended");
  }
  return struck;
}

/** Those that still count: no undo, nothing undone, and only the last version of what was amended. */
export function standingIn<T extends Linked>(actions: readonly T[]): T[] {
  const struck = struckIn(actions);
  return actions.filter(({ id, undoes }) => !undoes && !struck.has(id));
}

/**
 * A player who could take back a roll could roll until it came good. One who could take back a bid or a move in a
 * fight would learn the answer to it, or that something hidden had happened since.
 */
export function mayUndo(seat: Seat, { by, thrown, about }: Pick<Action, "by" | "thrown" | "about">): boolean {
  return seat.role === "gm" || (by.id === seat.id && !thrown && !about.some((key) => key.startsWith("setpieces/")));
}

/** The actions about a thing, or about anything, that have not been undone. Newest first. */
export async function* notUndone(history: History, about?: ThingKey): AsyncGenerator<Action> {
  const undone = new Set<Id>();
  for await (const action of history.backwards({ about })) {
    if (action.undoes) undone.add(action.undoes);
    else if (!undone.has(action.id)) yield action;
  }
}
