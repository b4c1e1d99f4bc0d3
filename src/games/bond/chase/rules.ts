import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { amount, steps } from "../pack/figures.ts";
import { weaponFigures } from "../pack/weapons.ts";
import { WOUNDS } from "../terms.ts";

/** Close to Extreme. */
export const FARTHEST = 5;

export const range = () => whole(1, FARTHEST);

export const ease = () => z.number().check(z.positive(), z.maximum(100));

function garageRule() {
  return rule({
    kinds: z.record(
      line(),
      z.strictObject({
        label: line(),
        skill: line(),
        /** Q Branch lends it, and its bodywork stops some of a shot. */
        machine: z.boolean(),
        takesDamage: z.boolean(),
        belts: z.boolean(),
        /** Wound levels added to its mishaps. */
        mishapLevels: whole(-5, 5),
        /** Steps taken from the Damage Class of a shot at someone inside. */
        cover: whole(0, 11),
      }),
    ),
    vehicles: catalogue({
      kind: line(),
      ease: steps(),
      redline: z.number().check(z.minimum(0), z.maximum(100)),
      cruise: amount(),
      top: amount(),
      force: whole(0, 20),
    }),
  }).check(
    z.superRefine(({ kinds, vehicles }, context) => {
      for (const [name, { kind }] of Object.entries(vehicles)) {
        if (Object.hasOwn(kinds, kind)) continue;
        const message = `must be one of ${Object.keys(kinds).join(", ")}`;
        context.addIssue({ code: "custom", path: ["vehicles", name, "kind"], message });
      }
    }),
  );
}

export function chaseRules() {
  const manoeuvre = z.strictObject({
    label: line(),
    nearest: range(),
    farthest: range(),
    safety: ease(),
    mishaps: z.array(z.enum(WOUNDS)).check(z.minLength(1)),
  });
  const conditions = catalogue({ ease: steps(), group: z.optional(line()), dark: z.optional(z.boolean()) });
  const damage = z.strictObject({ ease: steps(), speedPercent: whole(0, 100) });
  const percent = whole(0, 100);
  return {
    chaseRange: rule({ names: z.array(line()).check(z.length(FARTHEST)) }),
    chaseEnd: rule({}),
    /** With `ownBid`, each side rolls at its own last bid. */
    bidding: rule({ opening: ease(), ownBid: z.boolean() }),
    chaseConditions: rule({ shared: conditions, own: conditions }),
    manoeuvres: rule({
      pursue: manoeuvre,
      flee: manoeuvre,
      force: manoeuvre,
      "quick-turn": manoeuvre,
      "double-back": manoeuvre,
      trick: manoeuvre,
    }),
    manoeuvreEffects: rule({
      steps: z.array(whole(0, FARTHEST)).check(z.length(4)),
      forceNeeds: whole(1, 4),
      spotTurnPerQuality: whole(1, 10),
      trickStunsAt: whole(1, 5),
    }),
    mishaps: rule({
      aboardLevels: whole(-5, 5),
      beltLevels: whole(-5, 5),
      damage: z.strictObject({ light: damage, medium: damage, heavy: damage, incapacitated: damage }),
    }),
    chaseFire: rule({
      feet: z.array(amount()).check(z.length(FARTHEST)),
      bodywork: whole(0, 11),
      /** A weapon that is built into a vehicle. */
      fitted: z.omit(z.strictObject(weaponFigures()), { damageClass: true }),
    }),
    tailing: rule({ ease: ease(), noticePerQuality: whole(1, 10) }),
    appDriver: rule({ leastSuccess: percent, mostMishap: percent }),
    garage: garageRule(),
  };
}
