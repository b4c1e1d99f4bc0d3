import * as z from "zod/mini";
import { rule } from "../../../rules/pack.ts";
import { line } from "../../../rules/schema.ts";
import { amount, perQuality, rows, steps } from "./figures.ts";

export const RECOGNITIONS = ["yes", "perhaps", "no"] as const;

export function experienceRules() {
  const byOutcome = z.strictObject({ success: amount(), partial: amount(), failure: amount() });
  return {
    awards: rule({ byRank: z.record(line(), byOutcome), fame: amount(), heroPoints: byOutcome }),
    advancement: rule({ skill: amount(), perLevel: amount(), perScore: amount(), fame: amount() }),
    requisitions: rule({ personal: amount(), large: amount(), modified: amount(), modification: amount() }),
    promotion: rule({ from: z.record(line(), amount()) }),
    fame: rule({
      kill: amount(),
      killByRole: z.record(line(), amount()),
      scar: amount(),
      promotion: z.record(line(), amount()),
    }),
    recognition: rule({ rows: rows({ known: perQuality(z.enum(RECOGNITIONS)) }), disguise: perQuality(steps()) }),
  };
}
