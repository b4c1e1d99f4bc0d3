import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { amount, names } from "./figures.ts";

export function skillRules() {
  return {
    skills: rule({
      list: catalogue({
        /** Characteristics, or another skill for its level. Their mean is taken. */
        formula: names().check(z.minLength(1)),
        /** Base times, by what is attempted. */
        minutes: z.optional(z.record(line(), amount())),
        /** It is a separate skill for each subject, written "Language (Russian)". */
        subjects: z.optional(z.boolean()),
        uncapped: z.optional(z.boolean()),
      }),
    }),
    skillCosts: rule({ skill: amount(), level: amount(), free: names() }),
    levelCap: rule({ overCharacteristic: whole(0, 99) }),
    abilities: rule({ chance: whole(1, 99), forAll: names(), pickOne: names() }),
  };
}
