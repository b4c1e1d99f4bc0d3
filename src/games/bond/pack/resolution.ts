import * as z from "zod/mini";
import { rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { amount, names, perQuality, steps } from "./figures.ts";

export function resolutionRules() {
  const ease = z.number().check(z.positive(), z.maximum(100));
  return {
    words: rule({
      primaryChance: line(),
      easeFactor: line(),
      successChance: line(),
      points: line(),
      fame: line(),
      damageClass: line(),
      heroPoint: line(),
      survivalPoint: line(),
      qualities: perQuality(line()),
    }),
    primaryChance: rule({ most: whole(1, 100) }),
    ease: rule({ ladder: z.array(ease).check(z.minLength(1)), start: ease }),
    quality: rule({ share: whole(1, 100), multiples: z.tuple([amount(), amount(), amount()]), goodUpTo: whole(1, 99) }),
    untrained: rule({ ease: steps() }),
    woundPenalty: rule({ light: steps(), medium: steps(), heavy: steps() }),
    results: rule({ time: perQuality(z.number().check(z.minimum(0))), information: perQuality(whole(0, 100)) }),
    resisting: rule({ againstFailure: ease }),
    heroPoints: rule({ start: z.record(line(), amount()), neverEarnedBy: names() }),
  };
}
