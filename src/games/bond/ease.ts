import { type Explained, explain } from "../../rules/explained.ts";
import { signed } from "../../rules/words.ts";
import type { BondPack } from "./pack.ts";
import type { Quality } from "./terms.ts";

/** Steps on the Ease Factor ladder, and the reason for them. */
export interface Modifier {
  readonly label: string;
  readonly steps: number;
}

export function easeText(ease: number): string {
  return ease === 0.5 ? "½" : String(ease);
}

/** Moves once along the ladder, and stops at its ends. A start that is off the ladder counts from the rung below. */
export function easeAfter(start: number, steps: number, { ease: { ladder } }: BondPack): number {
  const rung = Math.max(
    0,
    ladder.findLastIndex((ease) => ease <= start),
  );
  return ladder[Math.max(0, Math.min(ladder.length - 1, rung + steps))] ?? start;
}

export function easeFactor(start: number, modifiers: readonly Modifier[], pack: BondPack): Explained {
  const total = modifiers.reduce((all, { steps }) => all + steps, 0);
  const counted = modifiers.filter(({ steps }) => steps !== 0);
  return explain(easeAfter(start, total, pack), pack.ease, [
    { label: "Starts at", figure: easeText(start) },
    ...counted.map(({ label, steps }) => ({ label, figure: signed(steps) })),
  ]);
}

export function successChance(primaryChance: number, ease: number, pack: BondPack): number {
  return Math.floor(Math.min(primaryChance, pack.primaryChance.most) * ease);
}

/** The Ease Factor from which a roll to resist an action starts. */
export function easeToResist(action: Quality, pack: BondPack): number {
  return action === "failure" ? pack.resisting.againstFailure : action;
}
