import type { Span } from "../expression.ts";
import { bitsOf, type PoolPlan, stepCost } from "./cost.ts";
import { addInto, type Counts, plusDie, type Run, spanOfRuns, sumOfDice } from "./counts.ts";

/** A pool's explosions are followed until less than this chance is left. */
const LEFT_OVER = 1e-12;

/** How many explosions of `count` dice to follow, when `sharers` such groups share the chance that may be left. */
export function depthFor(count: number, chance: number, sharers: number): number {
  // The number of explosions is negative binomial. Past its peak, the tail is under a geometric series.
  let logNext = count * Math.log1p(-chance) + Math.log(count * chance);
  for (let depth = 0; ; depth++) {
    const ratio = (chance * (count + depth + 1)) / (depth + 2);
    if (depth > 0 && ratio < 1 && logNext - Math.log1p(-ratio) < Math.log(LEFT_OVER / sharers)) return depth;
    logNext += Math.log(ratio);
  }
}

/** For each number of explosions: the ways to share them among the dice, over a denominator common to all. */
export function explosionWeights(count: number, depth: number, base: bigint): bigint[] {
  let ways = base ** BigInt(depth);
  return Array.from({ length: depth + 1 }, (_, explosions) => {
    if (explosions > 0) ways = (ways * BigInt(count + explosions - 1)) / (BigInt(explosions) * base);
    return ways;
  });
}

/** Each die ends on a face that stays, so the total is `count` of those and some number that burst. */
export function explodingSum(
  stays: readonly Run[],
  bursts: readonly Run[],
  base: bigint,
  count: number,
  depth: number,
  all: Span,
): PoolPlan {
  const [stay, burst] = [spanOfRuns(stays), spanOfRuns(bursts)];
  const low = count * stay.low + Math.min(0, depth * burst.low);
  const high = count * stay.high + Math.max(0, depth * burst.high);
  const rest = {
    low: burst.low >= 0 ? count * stay.low + (depth + 1) * burst.low : all.low,
    high: burst.high <= 0 ? count * stay.high + (depth + 1) * burst.high : all.high,
  };
  const bits = bitsOf(base, count + depth);
  const endings = count * (stay.high - stay.low) + 1;
  const eachStep = (high - low + 1) * (bursts.length + 1) * stepCost(bits) + endings * stepCost(bits / 2, bits / 2);
  return {
    low,
    high,
    base,
    power: count + depth,
    cut: { depth, rest },
    cost: endings * (4 * stays.length + 2) * stepCost(bits) + depth * eachStep,
    count(): Counts {
      const ends = sumOfDice(stays, count);
      let total: Counts = { low: 0, ways: [] };
      for (const ways of explosionWeights(count, depth, base).reverse()) {
        if (total.ways.length > 0) total = plusDie(total, bursts);
        addInto(total, ends, ways);
      }
      return total;
    },
  };
}
