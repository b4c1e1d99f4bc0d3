import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";

export function taskRules() {
  const harder = rule({ levelsHarder: whole(0, 10) });
  const total = whole(0, 100);
  return {
    task: rule({ sides: whole(2, 100) }),
    difficulties: rule({ step: whole(1, 100), usual: line(), list: catalogue({ target: whole(-100, 1000) }) }),
    fumble: rule({ upTo: whole(0, 100) }),
    topFace: rule({ countsAs: whole(1, 1000) }),
    unskilled: harder,
    unskilledAttack: harder,
    aptitude: rule({ divisor: whole(1, 100) }),
    haste: harder,
    afterFailure: rule({
      dice: whole(1, 4),
      hazardousDice: whole(1, 4),
      sides: whole(2, 20),
      upTo: z.strictObject({ retry: total, determination: total, mishap: total }),
      difficulty: line(),
    }),
  };
}
