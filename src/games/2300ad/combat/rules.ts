import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { LOCATIONS, RANGES } from "./terms.ts";

export function combatRules() {
  const location = z.enum(LOCATIONS);
  const [points, days] = [whole(0, 100), whole(1, 1000)];
  const filled = <T extends z.ZodMiniType<object>>(list: T): T =>
    list.check(z.refine((entries) => Object.keys(entries).length > 0, { error: "needs at least one entry" }));
  return {
    combatTurn: rule({ divisor: whole(1, 100) }),
    combatTies: rule({}),
    aimedFire: rule({ difficulty: line(), harderPerBand: whole(0, 10), stillEasier: whole(0, 10) }),
    rangeBands: rule({ reach: z.record(z.enum(RANGES), z.number().check(z.positive(), z.maximum(1000))) }),
    melee: rule({ strike: line(), block: line() }),
    hitLocation: rule({ faces: z.array(location).check(z.minLength(1), z.maxLength(100)) }),
    hitEffect: rule({ sides: whole(1, 100), torsoMultiple: points, heldStun: points, glancing: points, limb: points }),
    fastCombat: rule({ location }),
    combatReadings: rule({}),
    recovery: rule({ skill: line(), difficulty: line(), firstAidShock: points, restDays: days, careDays: days }),
    extras: rule({
      characteristics: whole(1, 99),
      strengths: filled(catalogue({ level: whole(0, 99), cool: whole(1, 99) })),
      kinds: filled(catalogue({ gear: z.array(line()) })),
    }),
  };
}
