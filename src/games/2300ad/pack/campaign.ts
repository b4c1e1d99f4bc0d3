import * as z from "zod/mini";
import { rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { MOST_MONEY } from "./figures.ts";

export function campaignRules() {
  const points = whole(0, 1000);
  return {
    advancement: rule({ pointsPerLevel: whole(1, 1000) }),
    experience: rule({ adventure: z.strictObject({ success: points, partial: points, failure: points }) }),
    overrule: rule({}),
    money: rule({ start: whole(0, MOST_MONEY) }),
    selling: rule({ percent: whole(0, 100) }),
    filmKit: rule({ gear: z.array(line()) }),
  };
}
