import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { byCharacteristic } from "../characteristics.ts";

export function creationRules() {
  const skills = z.array(line());
  const levels = z.record(line(), whole(0, 99));
  return {
    characteristics: rule({ least: whole(1, 99), most: whole(1, 99) }),
    pointBuy: rule({ points: whole(7, 693) }),
    rolling: rule({ dice: whole(1, 10), sides: whole(2, 100) }),
    background: rule({ educationPerLevel: whole(1, 99), skills, caps: levels }),
    training: rule({
      points: whole(0, 99),
      prices: z.strictObject({ primary: whole(1, 99), related: whole(1, 99), other: whole(1, 99) }),
    }),
    careers: rule({
      list: catalogue({ title: z.optional(line()), initial: levels, primary: skills, related: z.optional(skills) }),
    }),
    species: rule({
      list: catalogue({
        characteristics: z.optional(z.strictObject(byCharacteristic(() => z.optional(whole(-99, 99))))),
        kg: z.optional(whole(-1000, 1000)),
      }),
    }),
    levels: rule({}),
    finishing: rule({}),
    skills: rule({ list: catalogue({}) }),
    languages: rule({ skill: line(), perLevel: whole(0, 5) }),
  };
}
