import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { amount, damageClass, names, rows, steps } from "../pack/figures.ts";
import { WOUNDS } from "../terms.ts";
import { HARMS, MOVES, RANGES, SITUATIONS } from "./terms.ts";

export function combatRules() {
  const harm = z.enum(HARMS);
  const wound = z.enum(WOUNDS);
  const survivable = z.enum(["light", "medium", "heavy", "incapacitated"]);
  const painful = z.enum(["light", "medium", "heavy"]);
  const ease = z.number().check(z.positive(), z.maximum(100));
  const shift = z.strictObject({ ease: steps(), damage: steps() });
  const die = whole(1, 100);
  const score = whole(1, 15);
  const filled = <T extends z.ZodMiniType<object>>(list: T): T =>
    list.check(z.refine((entries) => Object.keys(entries).length > 0, { error: "needs at least one entry" }));
  return {
    damage: rule({ chart: z.record(damageClass(), z.tuple([harm, harm, harm, harm])) }),
    accumulation: rule({ had: z.record(survivable, z.record(survivable, wound)) }),
    combatRound: rule({ tieDie: die }),
    draw: rule({ die, multiplier: whole(1, 100), holstered: steps(), wound: z.record(painful, steps()) }),
    fireRanges: rule({ pointBlankFeet: amount(), bands: z.record(z.enum(RANGES), shift) }),
    fireModifiers: rule({
      ease: z.record(z.enum(SITUATIONS), steps()),
      furtherTarget: steps(),
      calledLevels: whole(0, 5),
    }),
    handToHand: rule({
      moves: z.record(z.enum(MOVES), shift),
      knockout: z.strictObject({ easePerQuality: ease, dice: whole(1, 3), sides: whole(1, 20), plus: amount() }),
      shrug: z.strictObject({ strength: amount(), ease, levels: whole(0, 5) }),
    }),
    combatReadings: rule({ pinTurns: whole(0, 100), clearingRounds: whole(0, 100) }),
    handWeapons: rule({ list: catalogue({ damage: steps(), blunt: z.optional(z.boolean()) }) }),
    pain: rule({ ease: z.record(painful, ease) }),
    stun: rule({ ease, die }),
    protection: rule({ through: z.record(line(), whole(0, 11)), silencer: whole(0, 11) }),
    bodyArmour: rule({ list: catalogue({ steps: whole(0, 11) }) }),
    blasts: rule({
      feet: z.array(amount()),
      grenade: damageClass(),
      chart: z.partialRecord(damageClass(), z.array(harm)),
    }),
    falls: rule({ rows: rows({ wound }) }),
    scars: rule({ percent: z.partialRecord(wound, whole(0, 100)) }),
    scarPlaces: rule({ places: filled(z.array(z.strictObject({ name: line(80), visible: z.boolean() }))) }),
    healing: rule({ restDays: whole(1, 1000), hospitalDays: whole(1, 1000), hospitalLevels: whole(0, 5) }),
    opponents: rule({
      strengths: filled(catalogue({ scores: steps(), level: whole(1, 17), survivalPoints: amount() })),
      kinds: filled(
        catalogue({
          /** Strength, Dexterity, Willpower, Perception and Intelligence. */
          scores: z.tuple([score, score, score, score, score]),
          skills: names(),
          weapons: names(),
          /** Only a kind that has some gains more with strength. */
          survivalPoints: z.optional(amount()),
        }),
      ),
    }),
  };
}
