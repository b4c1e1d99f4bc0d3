import { bitsOf, type Priced, stepCost } from "./cost.ts";
import { accumulate, type Counts, type Run, zeros } from "./counts.ts";

/** The highest or lowest `keep` of `size` dice whose faces are all as likely. */
export function keepEven(die: Run, size: number, keep: number, highest: boolean): Priced {
  const sides = die.high - die.low + 1;
  const bits = bitsOf(BigInt(sides) * die.weight, size);
  return {
    cost: sides * (keep * keep * 0.6 * stepCost(bits, keep / 2) + (2 * keep + 2) * stepCost(bits, bits / 4)),
    count(): Counts {
      const ways = highestOf(sides, size, keep);
      const scale = die.weight ** BigInt(size);
      if (!highest) ways.reverse();
      return { low: keep * die.low, ways: scale === 1n ? ways : ways.map((each) => each * scale) };
    },
  };
}

/**
 * Counts by the lowest kept face, with faces numbered from 0. If `above` dice beat it, and `room` faces do, their
 * excess is (x·(1 − x^room) / (1 − x))^above. The numerators are sparse, and all faces share each division by
 * (1 − x), which is a running sum.
 */
function highestOf(sides: number, size: number, keep: number): bigint[] {
  const dropped = size - keep;
  const ways = zeros(keep * (sides - 1) + 1);
  // For each face: the ways for the other dice to show it or less, with no more than the dropped ones under it.
  const faces = [];
  for (let face = 0, power = 0n ** BigInt(dropped); face < sides; face++) {
    const upTo = BigInt(face + 1);
    const under = power * BigInt(face);
    power = upTo ** BigInt(dropped);
    faces.push({ face, upTo, under, others: power });
  }
  let chooseAbove = choose(size, keep - 1);
  let chooseDropped = 1n;
  for (let above = keep - 1; above >= 0; above--) {
    const row = signedRow(above, chooseAbove);
    for (const state of faces) {
      const others = state.others * state.upTo - chooseDropped * state.under;
      state.others = others;
      const room = sides - 1 - state.face;
      let at = keep * state.face + above;
      for (const factor of row) {
        if (at >= ways.length) break;
        ways[at] = (ways[at] ?? 0n) + factor * others;
        at += room;
      }
    }
    if (above === 0) break;
    accumulate(ways);
    chooseAbove = (chooseAbove * BigInt(above)) / BigInt(size - above + 1);
    chooseDropped = (chooseDropped * BigInt(size - above)) / BigInt(keep - above);
  }
  return ways;
}

/** The terms of scale·(1 − x)^power. */
function signedRow(power: number, scale: bigint): bigint[] {
  const row = [scale];
  for (let at = 0, term = scale; at < power; at++) {
    term = (term * BigInt(at - power)) / BigInt(at + 1);
    row.push(term);
  }
  return row;
}

function choose(from: number, count: number): bigint {
  let ways = 1n;
  for (let at = 0; at < count; at++) ways = (ways * BigInt(from - at)) / BigInt(at + 1);
  return ways;
}
