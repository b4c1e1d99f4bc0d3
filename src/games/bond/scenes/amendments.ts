import * as z from "zod/mini";
import type { Seat } from "../../../rules/campaign.ts";
import type { Id } from "../../../rules/character.ts";
import { type Command, plays } from "../../../rules/command.ts";
import { isRecord } from "../../../rules/data.ts";
import { line, whole } from "../../../rules/schema.ts";
import { quality } from "../pack/figures.ts";
import type { BondCampaign } from "./cast.ts";
import type { Slot } from "./judge.ts";

/** Names one character's roll, or their wound, within an action. */
export function markOf(character: Id, what: Slot | "wound"): string {
  return `${character}:${what}`;
}

/** What may be added to a scene's command once its dice have fallen. Each is keyed by `markOf`. */
export function amendmentKeys() {
  const points = z.optional(z.record(line(), whole(0, 9)));
  return {
    /** Points that the character spends on its own roll or wound. */
    hero: points,
    /** Survival Points that its target spends against that roll. */
    survival: points,
    overrule: z.optional(z.record(line(), z.strictObject({ quality: quality(), reason: line() }))),
  };
}

export type Amendments = z.infer<z.ZodMiniObject<ReturnType<typeof amendmentKeys>>>;

export function isUnamended({ hero, survival, overrule }: Amendments): boolean {
  return !hero && !survival && !overrule;
}

/** Several agents may have a stake in one action, and each player spends only their own points. */
export function ownHeroPoints(
  key: string,
  { hero = {} }: Amendments,
  seat: Seat,
  campaign: BondCampaign,
  before?: Command,
): boolean {
  const earlier = before ? (isRecord(before.hero) ? before.hero : {}) : hero;
  const changed = Object.keys({ ...earlier, ...hero }).filter((mark) => earlier[mark] !== hero[mark]);
  const isOwn = (mark: string): boolean => plays(seat, campaign, mark.split(":")[0] ?? "");
  return key === "hero" && changed.every(isOwn) && (!before || changed.length > 0);
}

/** For a command's rule. */
export const AMENDABLE = { amendable: ["hero", "survival", "overrule"], allowsAmend: ownHeroPoints };
