import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { whole } from "../../../rules/schema.ts";
import { perQuality } from "../pack/figures.ts";

/** From best to worst. */
export const HANDS = ["natural", 1, 2, 3, 4, "failure"] as const;

export type Hand = (typeof HANDS)[number];

export function casinoRules() {
  const hand = z.literal(HANDS);
  return {
    casino: rule({ games: catalogue({ hands: perQuality(z.union([z.tuple([hand]), perQuality(hand)])) }) }),
    appGambler: rule({
      raisesAt: whole(0, 4),
      bluffPercent: whole(0, 100),
      foldsAt: whole(1, 6),
      foldOverPercent: whole(0, 1000),
    }),
  };
}
