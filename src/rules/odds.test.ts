import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOf, oddsAfter, oddsOf } from "./odds.ts";
import { outcomeAt, plainRoll } from "./roll.ts";

const anyRoll = fc
  .record({
    sides: fc.integer({ min: 1, max: 6 }),
    count: fc.integer({ min: 1, max: 2 }),
    bands: fc.array(fc.record({ upTo: fc.integer({ min: -1, max: 13 }), value: fc.nat(2) }), {
      minLength: 1,
      maxLength: 4,
    }),
  })
  .map((roll) => ({ label: "Roll", ...roll }));

/** The outcome of each way that the dice can fall. */
function everyThrow(roll) {
  let totals = [0];
  for (let die = 0; die < roll.count; die++) {
    totals = totals.flatMap((total) => Array.from({ length: roll.sides }, (_, face) => total + face + 1));
  }
  return totals.map((total) => outcomeAt(roll, total));
}

test("the odds of a rule that branches equal a count over all faces", () => {
  fc.assert(
    fc.property(anyRoll, anyRoll, anyRoll, (first, second, third) => {
      const odds = oddsOf((ask) => (ask(first) === 0 ? ask(second) : ask(third) + ask(second)));
      const counted = everyThrow(first).flatMap((a) =>
        everyThrow(second).flatMap((b) => everyThrow(third).map((c) => (a === 0 ? b : c + b))),
      );
      for (const result of [0, 1, 2, 3, 4]) {
        const { ways, outOf } = chanceOf(odds, (value) => value === result);
        expect(ways * BigInt(counted.length)).toBe(BigInt(counted.filter((value) => value === result).length) * outOf);
      }
    }),
  );
});

test("a rule that rolls nothing is certain", () => {
  expect(
    String(
      chanceOf(
        oddsOf(() => "hit"),
        (value) => value === "hit",
      ),
    ),
  ).toBe("1/1");
});

test("merging after each step keeps thirty dice cheap and exact", () => {
  const die = plainRoll({ label: "Die", sides: 6 });
  let odds = oddsOf(() => 0);
  for (let step = 0; step < 30; step++)
    odds = oddsAfter(
      odds,
      (total, ask) => total + ask(die),
      (total) => total,
    );
  expect(odds.results).toHaveLength(151);
  expect(String(chanceOf(odds, (total) => total === 30))).toBe(`1/${6n ** 30n}`);
});
