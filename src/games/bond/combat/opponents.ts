import * as z from "zod/mini";
import type { Random } from "../../../dice/random.ts";
import { drawOne } from "../../../rules/draw.ts";
import { extraName } from "../../../rules/fight/extra-name.ts";
import { entryOf } from "../../../rules/names.ts";
import { lazy, line, type Schema, whole } from "../../../rules/schema.ts";
import { properSkills } from "../catalogues.ts";
import type { BondChoices } from "../choices.ts";
import type { BondPack } from "../pack.ts";
import { type Agent, playSchema } from "../play.ts";
import { CHARACTERISTICS } from "../terms.ts";

/** The few choices that a generated opponent has. */
export const extraSchema = lazy(
  (): Schema<Agent> =>
    z.strictObject({
      choices: z.strictObject({
        game: z.literal("bond"),
        name: line(400),
        npc: z.literal(true),
        role: line(),
        characteristics: z.record(z.enum(CHARACTERISTICS), whole(1, 15)),
        skills: z.record(line(), z.int()),
        gear: z.optional(z.array(line())),
        survivalPoints: z.optional(z.int()),
      }),
      play: playSchema(),
    }),
);

/** `kind` and `strength` are proper names from the pack's `opponents`. */
export function opponent(
  kind: string,
  strength: string,
  pack: BondPack,
  random: Random,
  taken: ReadonlySet<string> = new Set(),
): BondChoices {
  const [figures, grade] = [entryOf(pack.opponents.kinds, kind), entryOf(pack.opponents.strengths, strength)];
  if (!figures || !grade) throw new Error(`There is no opponent "${strength} ${kind}".`);
  const varied = (usual: number): number => Math.max(1, Math.min(15, usual + random(3) - 2));
  const scores = CHARACTERISTICS.map((name, index) => [name, varied((figures.scores[index] ?? 0) + grade.scores)]);
  return {
    game: "bond",
    name: extraName(kind, random, taken),
    npc: true,
    role: kind.toLowerCase(),
    characteristics: Object.fromEntries(scores),
    skills: Object.fromEntries(properSkills(figures.skills, pack).map((name) => [name, varied(grade.level)])),
    ...(figures.weapons.length > 0 && { gear: [drawOne(figures.weapons, random)] }),
    ...(figures.survivalPoints && { survivalPoints: figures.survivalPoints + grade.survivalPoints }),
  };
}
