import * as z from "zod/mini";
import type { Combatant } from "../../../rules/fight/combat.ts";
import { type Checked, lazy, line } from "../../../rules/schema.ts";
import type { State } from "../body.ts";
import type { AdChoices } from "../choices.ts";
import type { AdKit } from "../kit.ts";
import type { AdPack } from "../pack.ts";
import type { AdPlay } from "../play.ts";
import { type AdSheet, type Hero, sheetOf } from "../sheet.ts";
import { RANGES } from "./terms.ts";

/** Times are readings of the fighter's own clock, which rises as each of their actions ends. */
export const stanceSchema = lazy(() =>
  z.strictObject({
    /** As last used. */
    weapon: z.optional(line()),
    range: z.optional(z.enum(RANGES)),
    /** Since the last reload, by weapon. */
    fired: z.optional(z.record(line(), z.int())),
    actedAt: z.optional(z.int()),
    downUntil: z.optional(z.int()),
    /** They have had this fight's First Aid. */
    aided: z.optional(z.boolean()),
  }),
);

export type Stance = Checked<typeof stanceSchema>;

export interface Sight {
  readonly state: State;
  readonly down: boolean;
}

export interface AdStyle {
  readonly stance: Stance;
  readonly sight: Sight;
}

export type Fighter = Combatant<AdKit, AdStyle>;

const sheets = new WeakMap<AdChoices, { play: AdPlay; pack: AdPack; sheet: AdSheet }>();

/** A fighter's sheet. The tracker reads it at every step, so it is worked out once for each change. */
export function figuresOf({ choices, play }: Hero, pack: AdPack): AdSheet {
  const known = sheets.get(choices);
  if (known?.play === play && known.pack === pack) return known.sheet;
  const sheet = sheetOf({ choices, play }, pack);
  sheets.set(choices, { play, pack, sheet });
  return sheet;
}

export function isKnockedDown({ stance, clock }: Fighter): boolean {
  return (stance.downUntil ?? 0) > clock;
}

export function sightOf(who: Fighter, pack: AdPack): Sight {
  return { state: figuresOf(who, pack).state, down: isKnockedDown(who) };
}

/** Why they can do nothing with this action, as the end of a sentence that begins with their name. */
export function hindrance(who: Fighter, pack: AdPack): string | undefined {
  const { state } = figuresOf(who, pack);
  if (state !== "up") return `is ${state}`;
  if (isKnockedDown(who)) return "is knocked down, and loses this action";
  return who.stance.actedAt === who.clock ? "has used this action" : undefined;
}
