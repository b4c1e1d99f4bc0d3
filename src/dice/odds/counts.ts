import type { Span } from "../expression.ts";

/** The ways to make each total from `low` up: a polynomial, whose powers are totals. */
export interface Counts {
  low: number;
  ways: bigint[];
}

/** Neighbouring values that each come up `weight` ways. */
export interface Run extends Span {
  readonly weight: bigint;
}

export function zeros(length: number): bigint[] {
  return new Array<bigint>(length).fill(0n);
}

export function spanOfRuns(runs: readonly Span[]): Span {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const run of runs) [low, high] = [Math.min(low, run.low), Math.max(high, run.high)];
  return { low, high };
}

export function weightOf(runs: readonly Run[]): bigint {
  return runs.reduce((sum, { low, high, weight }) => sum + weight * BigInt(high - low + 1), 0n);
}

export function runsOf({ low, ways }: Counts): Run[] {
  const runs: Run[] = [];
  for (let start = 0, at = 1; start < ways.length; at++) {
    const weight = ways[start] ?? 0n;
    if (ways[at] === weight) continue;
    if (weight !== 0n) runs.push({ low: low + start, high: low + at - 1, weight });
    start = at;
  }
  return runs;
}

/** Adds `factor` times `part`, with every total raised by `shift`, into `sum`. */
export function addInto(sum: Counts, part: Counts, factor: bigint, shift = 0): void {
  const low = part.low + shift;
  if (sum.ways.length === 0) sum.low = low;
  if (low < sum.low) {
    sum.ways = zeros(sum.low - low).concat(sum.ways);
    sum.low = low;
  }
  const { ways } = sum;
  let at = low - sum.low;
  while (ways.length < at + part.ways.length) ways.push(0n);
  for (const more of part.ways) {
    if (more !== 0n) ways[at] = (ways[at] ?? 0n) + more * factor;
    at++;
  }
}

export function accumulate(ways: bigint[]): void {
  let sum = 0n;
  for (let at = 0; at < ways.length; at++) {
    sum += ways[at] ?? 0n;
    ways[at] = sum;
  }
}

/** A die times (1 − x): where its weight changes, and by how much. However many faces it has, these are few. */
function stepsOf(runs: readonly Run[], low: number): Map<number, bigint> {
  const steps = new Map<number, bigint>();
  for (const run of runs) {
    steps.set(run.low - low, (steps.get(run.low - low) ?? 0n) + run.weight);
    steps.set(run.high + 1 - low, (steps.get(run.high + 1 - low) ?? 0n) - run.weight);
  }
  return steps;
}

/** The totals after one more die is added. */
export function plusDie(counts: Counts, die: readonly Run[]): Counts {
  const { low, high } = spanOfRuns(die);
  const sum = { low: counts.low + low, ways: zeros(counts.ways.length + high - low + 1) };
  for (const [at, step] of stepsOf(die, low)) if (step !== 0n) addInto(sum, counts, step, low + at);
  sum.ways.pop();
  accumulate(sum.ways);
  return sum;
}

/**
 * The totals of `count` like dice, each from a few earlier ones.
 * With D = (1 − x)·die and Q = die^count, taking logarithms and differentiating gives
 * Q′·D·(1 − x) = count·Q·(D′·(1 − x) + D), whose terms are as few as D's.
 */
export function sumOfDice(die: readonly Run[], count: number): Counts {
  const { low, high } = spanOfRuns(die);
  if (count === 1) return plusDie({ low: 0, ways: [1n] }, die);
  const steps = stepsOf(die, low);
  const lags = [...new Set([...steps.keys()].flatMap((at) => [at, at + 1]))].filter((lag) => lag > 0);
  const terms = lags.map((lag) => {
    const [here, before] = [steps.get(lag) ?? 0n, steps.get(lag - 1) ?? 0n];
    const slope = here - before;
    return { lag, slope, base: BigInt(count) * (BigInt(lag) * slope + 2n * before) + BigInt(lag) * slope };
  });
  const lead = steps.get(0) ?? 1n;
  const last = count * (high - low);
  const isSymmetric = die.length === 1;
  const ways = [lead ** BigInt(count)];
  for (let at = 1, big = 1n; at <= (isSymmetric ? last / 2 : last); at++, big++) {
    let sum = 0n;
    for (const { lag, slope, base } of terms) if (lag <= at) sum += (base - big * slope) * (ways[at - lag] ?? 0n);
    ways.push(sum / (big * lead));
  }
  while (ways.length <= last) ways.push(ways[last - ways.length] ?? 0n);
  return { low: count * low, ways };
}
