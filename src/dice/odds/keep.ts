import { keptRanks, type Pool, scoreOf } from "../expression.ts";
import { sizeOf } from "../faces.ts";
import { type Priced, stepCost } from "./cost.ts";
import { addInto, type Counts, type Run, spanOfRuns, weightOf } from "./counts.ts";
import { keepEven } from "./keep-even.ts";

/** Like dice. A pool with explosions holds several kinds: those that exploded, and those that did not. */
export interface Kind {
  readonly die: readonly Run[];
  readonly count: number;
}

interface Face {
  readonly kind: number;
  readonly value: number;
  readonly weight: bigint;
}

/** Dice are placed from one end. The first `skip` are dropped, and so are all after `reach`. */
interface Window {
  readonly skip: number;
  readonly reach: number;
  readonly fromTop: boolean;
}

/** The totals so far, among rolls with these numbers of each kind still to place. */
interface State {
  readonly left: readonly number[];
  readonly placed: number;
  readonly counts: Counts;
}

/** The total of the kept dice. `bits` is the size of the denominator. */
export function keepOf(pool: Pool, given: readonly Kind[], bits: number): Priced {
  const kinds = given.filter(({ count }) => count > 0);
  const size = kinds.reduce((sum, { count }) => sum + count, 0);
  const { from, to } = keptRanks(pool.keeps, size);
  const [run, ...others] = kinds.flatMap(({ die }) => die);
  if (run && others.length === 0 && !pool.successes && (from === 0 || to === size)) {
    return keepEven(run, size, to - from, to === size);
  }
  const window =
    size - from < to
      ? { skip: size - to, reach: size - from, fromTop: true }
      : { skip: from, reach: to, fromTop: false };
  return { cost: costOf(pool, kinds, window, bits), count: () => byFaces(pool, kinds, window) };
}

/** Takes the faces in order, and follows how many dice show each. It never lists the rolls themselves. */
function byFaces(pool: Pool, kinds: readonly Kind[], { skip, reach, fromTop }: Window): Counts {
  const total: Counts = { low: 0, ways: [] };
  const unseen = kinds.map(({ die }) => weightOf(die));
  let states: State[] = [{ left: kinds.map(({ count }) => count), placed: 0, counts: { low: 0, ways: [1n] } }];
  for (const { kind, value, weight } of facesOf(kinds, fromTop)) {
    const score = scoreOf(pool, value);
    const rest = (unseen[kind] ?? 0n) - weight;
    unseen[kind] = rest;
    const next = new Map<string, State>();
    for (const { left, placed, counts } of states) {
      const free = left[kind] ?? 0;
      const needed = reach - placed;
      const scored = (shown: number): number => score * Math.max(0, placed + shown - Math.max(placed, skip));
      let tooFew = 0n;
      let ways = 1n;
      for (let shown = 0; shown < needed && shown <= free; shown++) {
        if (rest > 0n || shown === free) {
          const after = left.with(kind, free - shown);
          const state = next.get(after.join()) ?? { left: after, placed: placed + shown, counts: { low: 0, ways: [] } };
          next.set(after.join(), state);
          addInto(state.counts, counts, ways, scored(shown));
        }
        tooFew = tooFew * rest + ways;
        ways = (ways * weight * BigInt(free - shown)) / BigInt(shown + 1);
      }
      if (free < needed) continue;
      // Once the window is full, the other dice may show anything that is still to come.
      const enough = (weight + rest) ** BigInt(free) - tooFew * rest ** BigInt(free - needed + 1);
      const others = unseen.reduce((all, each, at) => (at === kind ? all : all * each ** BigInt(left[at] ?? 0)), 1n);
      addInto(total, counts, enough * others, scored(needed));
    }
    states = [...next.values()];
  }
  return total;
}

function facesOf(kinds: readonly Kind[], fromTop: boolean): Face[] {
  const faces: Face[] = [];
  for (const [kind, { die }] of kinds.entries()) {
    for (const { low, high, weight } of die) {
      for (let value = low; value <= high; value++) faces.push({ kind, value, weight });
    }
  }
  return faces.sort((a, b) => (fromTop ? b.value - a.value : a.value - b.value));
}

function costOf(pool: Pool, kinds: readonly Kind[], { skip, reach }: Window, bits: number): number {
  const spans = kinds.map(({ die }) => spanOfRuns(die));
  const all = spanOfRuns(spans);
  const size = kinds.reduce((sum, { count }) => sum + count, 0);
  const totals = 1 + ((reach - skip) * (pool.successes ? 4 : sizeOf(all) - 1)) / 5;
  // Until the window is full, the counts hold only the dice that have been placed.
  const early = (bits * reach) / size / 2 + reach;
  let cost = 0;
  for (const [index, { die, count }] of kinds.entries()) {
    const own = spans[index] ?? all;
    let states = 1;
    for (const [other, { low, high }] of spans.entries()) {
      // A kind is undecided only while its faces are being passed.
      if (low < high && low <= own.high && high >= own.low) states *= Math.min(kinds[other]?.count ?? 0, reach - 1) + 1;
    }
    const moves = (Math.min(count, reach) + 1) / 2;
    const each =
      moves * (900 + totals * stepCost(early, early)) + totals * stepCost(bits, early) + stepCost(bits, bits);
    cost += die.reduce((faces, run) => faces + sizeOf(run), 0) * states * each;
  }
  return cost;
}
