import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { CHARACTERISTICS } from "../terms.ts";
import { amount, names } from "./figures.ts";

export function backgroundRules() {
  return {
    weaknesses: rule({
      /** With `begins`, the player names the rest: "Fear of Dogs". */
      list: catalogue({ points: amount(), begins: z.optional(line()) }),
    }),
    weaknessChecks: rule({ most: whole(0, 20), resistedBy: z.enum(CHARACTERISTICS) }),
    years: rule({ age: amount(), most: whole(0, 50), points: amount(), fame: amount(), generalFields: whole(1, 10) }),
    professions: rule({
      /** `once` ends the headline "Rookie, once…". */
      list: catalogue({ once: z.optional(line()), skills: names(), fields: names() }),
      generalFields: names(),
    }),
    equipment: rule({ list: catalogue({}) }),
  };
}
