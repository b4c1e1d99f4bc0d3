import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { perQuality, quality, rows, steps } from "../pack/figures.ts";
import { WOUNDS } from "../terms.ts";

export const ANSWERS = ["yes", "perhaps", "no"] as const;

export type Answer = (typeof ANSWERS)[number];

export function peopleRules() {
  const answer = z.enum(ANSWERS);
  const stage = z.strictObject({ name: line(), ease: z.number().check(z.positive(), z.maximum(100)) });
  return {
    reaction: rule({
      attitudes: perQuality(z.strictObject({ name: line(), persuasion: steps() })),
      localCustoms: perQuality(steps()),
      conditions: catalogue({ ease: steps(), group: z.optional(line()) }),
    }),
    persuasion: rule({ byWillpower: rows({ answers: z.tuple([answer, answer, answer, answer]) }) }),
    interrogation: rule({
      perRepeat: steps(),
      exhausted: steps(),
      byWillpower: rows({ countsAs: perQuality(quality()) }),
    }),
    torture: rule({ woundsFrom: whole(1, 5), wound: z.enum(WOUNDS) }),
    seduction: rule({
      stages: z.array(stage).check(z.minLength(1), z.maxLength(12)),
      attraction: steps(),
      connoisseur: steps(),
      afterSetback: steps(),
      newReaction: steps(),
    }),
    setbacks: rule({ most: whole(1, 6) }),
  };
}
