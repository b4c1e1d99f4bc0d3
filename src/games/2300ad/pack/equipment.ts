import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { inKg, inTenths, MOST_MONEY } from "./figures.ts";

/** What armour can cover. */
export const BODY_PARTS = ["head", "chest", "lower torso", "arms", "legs"] as const;

export function equipmentRules() {
  const goods = { kg: inKg(), price: whole(0, MOST_MONEY) };
  return {
    weapons: rule({
      list: catalogue({
        skill: line(),
        dpv: inTenths(),
        addsToUnarmed: z.optional(z.boolean()),
        blunt: z.optional(z.boolean()),
        rounds: z.optional(whole(1, 10_000)),
        /** In metres. A weapon without one is for melee. */
        range: z.optional(whole(1, 1_000_000)),
        ...goods,
      }),
    }),
    armour: rule({
      list: catalogue({ covers: z.array(z.enum(BODY_PARTS)), av: inTenths(), initiative: whole(-20, 0), ...goods }),
    }),
    gear: rule({ list: catalogue(goods) }),
  };
}
