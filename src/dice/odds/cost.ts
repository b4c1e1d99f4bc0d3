import type { Span } from "../expression.ts";
import type { Counts, Run } from "./counts.ts";

// Costs are rough nanoseconds on a modest machine. They decide only what is refused, never a result.

export const COST_LIMIT = 2e9;

/** What planning may spend on dice that must be counted before they can be priced. All pools share it. */
export const PLANNING_LIMIT = COST_LIMIT / 10;

/** Work that has been priced, and not yet done. */
export interface Priced {
  readonly cost: number;
  count(): Counts;
}

/** A pool's odds before they are counted. Its span holds the totals that will be. */
export interface PoolPlan extends Priced, Span {
  /** The denominator is `base` to this power. */
  readonly power: number;
  readonly base: bigint;
  /** When explosions are cut short: how many are followed, and where the totals of the other rolls lie. */
  readonly cut?: { readonly depth: number; readonly rest: Span };
  /** When the pool is a plain sum, its dice can be added to another total one at a time. */
  readonly sum?: { readonly die: readonly Run[]; readonly count: number };
}

export function bitsOf(base: bigint, power: number): number {
  return Math.log2(Number(base)) * power;
}

/** Multiplying two whole numbers of these sizes, and adding the product to a third. */
export function stepCost(bits: number, otherBits = 0): number {
  const [words, otherWords] = [bits / 64 + 1, otherBits / 64 + 1];
  return 60 + 5 * (words + otherWords) + 1.5 * words * otherWords;
}

/** Reducing one chance and writing it in decimal. */
export function printCost(bits: number): number {
  return 1500 + 250 * (bits / 64) + 12 * (bits / 64) ** 2;
}
