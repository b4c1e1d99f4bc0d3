import fc from "fast-check";
import { expect, test } from "vitest";
import { DiceError, odds, roll } from "../../index.ts";
import { attempt } from "../refusal.ts";

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const face = fc.integer({ min: 1, max: 4 });

function pools(rerolls: string[], explosions: string[]) {
  return fc.record({
    count: fc.integer({ min: 1, max: 3 }),
    sides: fc.integer({ min: 2, max: 5 }),
    reroll: maybe(fc.tuple(fc.constantFrom(...rerolls), face)),
    explode: maybe(fc.tuple(fc.constantFrom(...explosions), face)),
    clamp: fc.oneof(fc.constant(undefined), maybe(fc.tuple(fc.constantFrom("min", "max"), face))),
    keeps: fc.array(fc.tuple(fc.constantFrom("kh", "kl", "dh", "dl"), fc.constantFrom(1, 1, 2)), { maxLength: 2 }),
    target: maybe(fc.tuple(fc.constant(">="), face, fc.constantFrom("", "f1"))),
  });
}

function textOf({ count, sides, reroll, explode, clamp, keeps, target }): string {
  const counting = target && ["cs", target];
  return [count, "d", sides, reroll, explode, clamp, keeps, counting].flat(2).join("");
}

const isAccepted = (text: string) => !(attempt(() => roll(text, { seed: 1 })) instanceof DiceError);

function expressions(pool) {
  const term = fc.oneof(pool.map(textOf), fc.constantFrom("3", "d4", "2dF", "-d3", "2d3", "d2*3"));
  const shapes = ["A", "A+B", "A-B", "A*B", "(A)/2+B", "ceil((A)/d3)", "max(A,B)", "min(A,B)-1", "round((A-B)/2)"];
  return fc
    .tuple(fc.constantFrom(...shapes), pool.map(textOf), term)
    .map(([shape, a, b]) => shape.replace("A", a).replace("B", b))
    .filter(isAccepted);
}

/** Rolls every sequence of faces in turn. Nothing comes back if there are too many. */
function everyRoll(text: string): Map<number, bigint> | undefined {
  const found = new Map<number, bigint>();
  const dice: { face: number; sides: number }[] = [];
  for (let rolls = 0; rolls < 1500; rolls++) {
    let at = 0;
    const random = (sides: number): number => {
      dice[at] ??= { face: 1, sides };
      return dice[at++].face;
    };
    const { total } = roll(text, { random });
    const ways = dice.reduce((left, { sides }) => left / BigInt(sides), COMMON);
    found.set(total, (found.get(total) ?? 0n) + ways);
    while (dice.length > 0 && dice.at(-1).face++ === dice.at(-1).sides) dice.pop();
    if (dice.length === 0) return found;
  }
}
const COMMON = 60n ** 24n;

test("the odds of a roll that must end are those of rolling every sequence of faces", () => {
  const property = fc.property(expressions(pools(["ro"], ["!o"])), (text) => {
    const expected = everyRoll(text);
    fc.pre(expected !== undefined);
    const counted = odds(text);
    expect(counted.totals).toEqual([...expected.keys()].sort((a, b) => a - b));
    for (const [total, ways] of expected) {
      const chance = counted.exactly(total);
      expect(chance.ways * COMMON).toBe(ways * chance.outOf);
    }
  });
  fc.assert(property, { numRuns: 150 });
});

type Outcomes = [values: number[], chance: number][];
const NEGLIGIBLE = 1e-10;

/** What one die brings to its pool, straight from the documented meaning, with nothing shared with the engine. */
function oneDie(pool, chance = 1, isExtra = false): Outcomes {
  const { sides, reroll: [rerolling, rerolled] = [], explode: [style, bursts] = [], clamp: [clamp, bound] = [] } = pool;
  if (chance < NEGLIGIBLE) return [];
  return Array.from({ length: sides }, (_, index) => index + 1).flatMap((shown): Outcomes => {
    const first = shown === rerolled ? 0 : 1;
    const own =
      chance * { r: first / (sides - 1), ro: (first + 1 / sides) / sides, none: 1 / sides }[rerolling ?? "none"];
    const value = (clamp ? Math[clamp === "min" ? "max" : "min"](shown, bound) : shown) - +(isExtra && style === "!p");
    if (shown !== bursts || (style === "!o" && isExtra)) return [[[value], own]];
    const isOneDie = style === "!!" || style === "!p";
    return oneDie(pool, own, true).map(([more, odds]) => [isOneDie ? [value + more[0]] : [value, ...more], odds]);
  });
}

function modelOf(pool): Map<number, number> {
  const die = oneDie(pool);
  let rolls: Outcomes = [[[], 1]];
  for (let left = pool.count; left > 0; left--) {
    const merged = new Map<string, Outcomes[number]>();
    for (const [held, before] of rolls) {
      for (const [more, chance] of die.filter(([, each]) => each * before > NEGLIGIBLE)) {
        const values = [...held, ...more].sort((a, b) => a - b);
        merged.set(`${values}`, [values, (merged.get(`${values}`)?.[1] ?? 0) + before * chance]);
      }
    }
    rolls = [...merged.values()];
  }
  const totals = new Map<number, number>();
  for (let [values, chance] of rolls) {
    for (const [keep, n] of pool.keeps) {
      values = { kh: values.slice(-n), kl: values.slice(0, n), dh: values.slice(0, -n), dl: values.slice(n) }[keep];
    }
    const [, least, failing] = pool.target ?? [];
    const total = values.reduce((sum, each) => sum + (least ? +(each >= least) - +(!!failing && each === 1) : each), 0);
    totals.set(total, (totals.get(total) ?? 0) + chance);
  }
  return totals;
}

const anyPool = pools(["r", "ro"], ["!", "!!", "!p", "!o"]);

test("the odds of rerolls and explosions are those of a plain model", () => {
  const property = fc.property(
    anyPool.filter((pool) => isAccepted(textOf(pool))),
    (pool) => {
      const counted = odds(textOf(pool));
      for (const [total, chance] of modelOf(pool)) expect(Number(counted.exactly(total))).toBeCloseTo(chance, 5);
    },
  );
  fc.assert(property, { numRuns: 150 });
});

test("the odds sum to exactly 1, and every roll is among them", () => {
  const property = fc.property(expressions(anyPool), fc.nat(), (text, seed) => {
    const counted = odds(text);
    expect(String(counted.totals.reduce((sum, total) => sum.plus(counted.exactly(total)), counted.beyond))).toBe("1/1");
    for (let more = 0; more < 20; more++) expect(counted.totals).toContain(roll(text, { seed: seed + more }).total);
  });
  fc.assert(property, { numRuns: 100 });
});
