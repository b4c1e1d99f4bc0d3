import type { SetpieceRule } from "../game.ts";
import type { Kit } from "../kit.ts";
import { lazy, type Schema } from "../schema.ts";
import type { Combat, Style } from "./combat.ts";
import { type FightOf, fightSchema, isFight } from "./fight.ts";
import { isSeenFight, seenFight } from "./view.ts";

/** A game's entry for fights among its `setpieces`. */
export function fightRule<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
): Pick<SetpieceRule<K>, "view" | "waitsOn"> & { schema(): Schema<FightOf<K, S>> } {
  return {
    schema: lazy(() => fightSchema(combat)),
    view: (fight, campaign, seat) => (isFight<K, S>(fight) ? seenFight(combat, fight, campaign, seat) : undefined),
    waitsOn: (seen) => (isSeenFight(seen) ? seen.order.find(({ state }) => state === "acting")?.fighter : undefined),
  };
}
