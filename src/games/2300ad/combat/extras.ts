import * as z from "zod/mini";
import type { Random } from "../../../dice/random.ts";
import { extraName } from "../../../rules/fight/extra-name.ts";
import { entryOf } from "../../../rules/names.ts";
import { lazy, line, type Schema, whole } from "../../../rules/schema.ts";
import { byCharacteristic, CHARACTERISTICS } from "../characteristics.ts";
import type { AdChoices } from "../choices.ts";
import type { AdPack } from "../pack.ts";
import { playSchema, UNPLAYED } from "../play.ts";
import type { Hero } from "../sheet.ts";

/** The few choices that an extra has. */
export const extraSchema = lazy(
  (): Schema<Hero> =>
    z.strictObject({
      choices: z.strictObject({
        game: z.literal("2300ad"),
        name: line(400),
        npc: z.literal(true),
        characteristics: z.record(z.enum(CHARACTERISTICS), whole(1, 99)),
        background: z.strictObject({}),
        training: z.record(line(), whole(0, 99)),
        languages: z.strictObject({}),
        gear: z.array(line()),
      }),
      play: playSchema(),
    }),
);

/** Someone ordinary, with this level in the skill of every weapon. */
export function ordinary(name: string, level: number, gear: readonly string[], pack: AdPack): AdChoices {
  const skills = [pack.unarmed.skill, ...Object.values(pack.weapons.list).map(({ skill }) => skill)];
  return {
    game: "2300ad",
    name,
    npc: true,
    characteristics: byCharacteristic(() => pack.extras.characteristics),
    background: {},
    training: Object.fromEntries(skills.map((skill) => [skill, level])),
    languages: {},
    gear,
  };
}

/** `kind` and `strength` are proper names from the pack's `extras`. */
export function extra(kind: string, strength: string, pack: AdPack, random: Random, taken: ReadonlySet<string>): Hero {
  const [outfit, grade] = [entryOf(pack.extras.kinds, kind), entryOf(pack.extras.strengths, strength)];
  if (!outfit || !grade) throw new Error(`There is no extra "${strength} ${kind}".`);
  const cool = { by: grade.cool - pack.cool.level, reason: `${strength} extra` };
  return {
    choices: ordinary(extraName(kind, random, taken), grade.level, outfit.gear, pack),
    play: { ...UNPLAYED, overrules: { cool } },
  };
}
