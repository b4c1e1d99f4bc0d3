import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { whole } from "../../../rules/schema.ts";
import { amount, damageClass, steps } from "./figures.ts";

/** What makes something a firearm. Q Branch's guns have the same figures. */
export function weaponFigures() {
  return {
    ease: steps(),
    shots: whole(1, 100),
    rounds: whole(1, 10_000),
    damageClass: damageClass(),
    burst: z.optional(z.strictObject({ ease: steps(), rounds: whole(1, 100), damageClass: damageClass() })),
    /** In feet: where close range ends, and where long range begins and ends. */
    close: amount(),
    long: z.tuple([amount(), amount()]),
    /** The lowest roll that jams it. */
    jam: whole(1, 100),
    draw: steps(),
    reload: whole(0, 100),
  };
}

export function weaponRules() {
  return { weapons: rule({ list: catalogue(weaponFigures()) }) };
}
