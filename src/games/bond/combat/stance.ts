import * as z from "zod/mini";
import type { Combatant } from "../../../rules/fight/combat.ts";
import { type Checked, id, lazy, line } from "../../../rules/schema.ts";
import { count } from "../../../rules/words.ts";
import type { BondKit } from "../kit.ts";
import type { Wound } from "../terms.ts";
import { RANGES } from "./terms.ts";
import { isDown, isPainful } from "./wounds.ts";

/** Times are readings of the fighter's own clock, which rises as each of their turns ends. */
export const stanceSchema = lazy(() => {
  const time = z.optional(z.int());
  return z.strictObject({
    /** As last used. */
    weapon: z.optional(line()),
    range: z.optional(z.enum(RANGES)),
    guns: z.optional(
      z.record(line(), z.strictObject({ fired: z.int(), fault: z.optional(z.enum(["jammed", "wrecked"])) })),
    ),
    /** One target for each attack of that turn. */
    attacked: z.optional(z.strictObject({ at: z.int(), targets: z.array(id()) })),
    aimedAt: time,
    movedAt: time,
    dodgedAt: time,
    prone: z.optional(z.boolean()),
    pain: z.optional(z.strictObject({ at: z.int(), resisted: z.boolean() })),
    stunnedUntil: time,
    pinnedUntil: time,
    busyUntil: time,
    outUntil: time,
  });
});

export type Stance = Checked<typeof stanceSchema>;

export interface Sight {
  readonly wound: Wound;
  readonly prone: boolean;
  readonly moving: boolean;
  readonly dodging: boolean;
}

export interface BondStyle {
  readonly stance: Stance;
  readonly sight: Sight;
}

export type Fighter = Combatant<BondKit, BondStyle>;

export function turnsLeft({ clock, stance }: Fighter, spell: keyof Stance & `${string}Until`): number {
  return Math.max(0, (stance[spell] ?? 0) - clock);
}

export function isOut(who: Fighter): boolean {
  return isDown(who.play.wound) || turnsLeft(who, "outUntil") > 0;
}

/** Moving and dodging protect a fighter until their next turn. */
export function sightOf({ play, stance, clock }: Fighter): Sight {
  const lasts = (since: number | undefined): boolean => since === clock || since === clock - 1;
  return {
    wound: play.wound,
    prone: stance.prone ?? false,
    moving: lasts(stance.movedAt),
    dodging: lasts(stance.dodgedAt),
  };
}

export function losesToPain({ play, stance, clock }: Fighter): boolean {
  return isPainful(play.wound) && stance.pain?.at === clock && !stance.pain.resisted;
}

/** Why they can do nothing in this turn, as the end of a sentence that begins with their name. */
export function hindrance(who: Fighter): string | undefined {
  const { play } = who;
  if (isDown(play.wound)) return play.wound === "killed" ? "is dead" : "is incapacitated";
  if (turnsLeft(who, "outUntil") > 0) return "is out cold";
  if (turnsLeft(who, "stunnedUntil") > 0) return `is stunned for ${count(turnsLeft(who, "stunnedUntil"), "round")}`;
  if (turnsLeft(who, "pinnedUntil") > 0) return "is pinned";
  if (losesToPain(who)) return "loses this action to pain";
  return turnsLeft(who, "busyUntil") > 0 ? "is busy for this turn" : undefined;
}

/** They must roll against pain before they act. */
export function isPainDue(who: Fighter): boolean {
  return isPainful(who.play.wound) && who.stance.pain?.at !== who.clock && !hindrance(who);
}

/** As `hindrance`, with any roll against pain that is still to make. */
export function cannotAct(who: Fighter): string | undefined {
  return isPainDue(who) ? "must first roll against pain" : hindrance(who);
}

/** The same, for a deed that takes the whole of a turn. */
export function cannotGiveTurn(who: Fighter): string | undefined {
  return cannotAct(who) ?? (targetsSoFar(who).length > 0 ? "has attacked in this round" : undefined);
}

/** Whom they have attacked in this turn, once for each attack. */
export function targetsSoFar({ stance: { attacked }, clock }: Fighter): readonly string[] {
  return attacked?.at === clock ? attacked.targets : [];
}
