import * as z from "zod/mini";
import type { Options } from "../../../rules/campaign.ts";
import type { SetpieceRule } from "../../../rules/game.ts";
import { defined } from "../../../rules/reading.ts";
import { type Checked, id, lazy, line, whole } from "../../../rules/schema.ts";
import type { BondKit } from "../kit.ts";
import { quality } from "../pack/figures.ts";
import { partSchema } from "../scenes/cast.ts";
import { isSwitchedOff } from "./switches.ts";

/** There is one for each pair who have met. It is closed and opened again, and so keeps their Reaction. */
export const encounterSchema = lazy(() =>
  z.strictObject({
    id: id(),
    kind: z.literal("encounter"),
    title: line(500),
    over: z.boolean(),
    actor: partSchema(),
    subject: partSchema(),
    /** The results of these rolls, once they have been made. */
    reaction: z.optional(quality()),
    customs: z.optional(quality()),
    connoisseur: z.optional(quality()),
    seduction: z.optional(
      z.strictObject({
        /** Stages passed, and setbacks met, in this attempt. */
        passed: whole(0, 100),
        setbacks: whole(0, 100),
        /** An earlier attempt failed. */
        rebuffed: z.optional(z.literal(true)),
        /** The new Reaction that it earned has been rolled. */
        rewarded: z.optional(z.literal(true)),
      }),
    ),
    /** Interrogations since the subject last slept. */
    sessions: whole(0, 1_000_000),
  }),
);

export type Encounter = Checked<typeof encounterSchema>;

/** Each thing that one person can try on another, with its skill. */
export const APPROACHES = {
  customs: "Local Customs",
  reaction: "Charisma",
  persuade: "Charisma",
  connoisseur: "Connoisseur",
  seduce: "Seduction",
  interrogate: "Interrogation",
  torture: "Torture",
} as const;

export type Approach = keyof typeof APPROACHES;

/** The approaches that stand on their own. The other two only prepare for one of these. */
export type Tactic = Exclude<Approach, "customs" | "connoisseur">;

export function isOffered(approach: Approach, options: Options): boolean {
  return !isSwitchedOff(approach === "connoisseur" ? "Seduction" : APPROACHES[approach], options);
}

export function isSecret(approach: Approach): approach is "interrogate" | "torture" {
  return approach === "interrogate" || approach === "torture";
}

export const encounterRule: SetpieceRule<BondKit> = {
  schema: encounterSchema,
  view(setpiece, { settings }): Encounter | undefined {
    if (setpiece.kind !== "encounter") return undefined;
    const { id, kind, title, over, actor, subject, reaction, customs, connoisseur, seduction, sessions } = setpiece;
    const courting = isOffered("seduce", settings.options) && { connoisseur, seduction };
    return defined({ id, kind, title, over, actor, subject, reaction, customs, sessions, ...courting });
  },
};
