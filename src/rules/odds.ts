import { Chance, gcd } from "../dice/chance.ts";
import type { Ask, Roll } from "./roll.ts";

/** Every result that can come about, with whole weights that add up to `total`. */
export interface Odds<T> {
  readonly results: readonly { readonly value: T; readonly weight: bigint }[];
  readonly total: bigint;
}

/** Results with the same key are merged. */
export type KeyOf<T> = (value: T) => unknown;

export function chanceOf<T>({ results, total }: Odds<T>, holds: (value: T) => boolean): Chance {
  return new Chance(
    results.reduce((ways, { value, weight }) => (holds(value) ? ways + weight : ways), 0n),
    total,
  );
}

/** The exact odds of a rule, by following every outcome of every roll that it asks for. */
export function oddsOf<T>(rule: (ask: Ask) => T, keyOf: KeyOf<T> = (value) => value): Odds<T> {
  const paths: Weighted<T>[] = [];
  // For each roll on the way to a result: its outcomes, and which of them is being followed.
  const forks: { readonly odds: Odds<unknown>; taken: number }[] = [];
  do {
    let [depth, weight, total] = [0, 1n, 1n];
    const value = rule(<V>(roll: Roll<V>): V => {
      const fork = forks[depth] ?? { odds: oddsOfRoll(roll), taken: 0 };
      forks[depth++] = fork;
      const outcome = fork.odds.results[fork.taken];
      if (!outcome) throw new Error(`The roll "${roll.label}" has no outcomes.`);
      weight *= outcome.weight;
      total *= fork.odds.total;
      // A pure rule asks for the same roll at the same fork.
      return outcome.value as V;
    });
    paths.push({ value, weight, total });
    for (let fork = forks.at(-1); fork && ++fork.taken === fork.odds.results.length; fork = forks.at(-1)) forks.pop();
  } while (forks.length > 0);
  return merge(paths, keyOf);
}

/** The odds after one more step from each result. Merging between steps keeps a long sequence cheap. */
export function oddsAfter<T, U>(odds: Odds<T>, step: (value: T, ask: Ask) => U, keyOf: KeyOf<U>): Odds<U> {
  const paths = odds.results.flatMap((before) => {
    const { results, total } = oddsOf((ask) => step(before.value, ask), keyOf);
    return results.map(({ value, weight }) => ({ value, weight: weight * before.weight, total: total * odds.total }));
  });
  return merge(paths, keyOf);
}

interface Weighted<T> {
  readonly value: T;
  readonly weight: bigint;
  readonly total: bigint;
}

function merge<T>(paths: readonly Weighted<T>[], keyOf: KeyOf<T>): Odds<T> {
  const total = paths.reduce((common, path) => (common / gcd(common, path.total)) * path.total, 1n);
  const results = new Map<unknown, { value: T; weight: bigint }>();
  for (const path of paths) {
    const key = keyOf(path.value);
    const result = results.get(key) ?? { value: path.value, weight: 0n };
    result.weight += path.weight * (total / path.total);
    results.set(key, result);
  }
  return { results: [...results.values()], total };
}

/** The bands of a roll that some total falls in. */
function oddsOfRoll<T>({ bands, sides, count = 1 }: Roll<T>): Odds<T> {
  const total = BigInt(sides) ** BigInt(count);
  const results = [];
  let below = 0n;
  for (const [index, { upTo, value }] of bands.entries()) {
    const reached = index === bands.length - 1 ? total : waysAtMost(upTo, count, sides);
    if (reached <= below) continue;
    results.push({ value, weight: reached - below });
    below = reached;
  }
  return { results, total };
}

/** Rules roll three dice at most, so plain counting serves. */
function waysAtMost(most: number, count: number, sides: number): bigint {
  if (count === 1) return BigInt(Math.max(0, Math.min(sides, Math.floor(most))));
  let ways = 0n;
  for (let face = 1; face <= sides; face++) ways += waysAtMost(most - face, count - 1, sides);
  return ways;
}
