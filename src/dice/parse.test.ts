import fc from "fast-check";
import { expect, test } from "vitest";
import { DiceError, odds, reading, roll, working } from "../index.ts";
import { COST_LIMIT } from "./odds/cost.ts";
import { planOf } from "./odds/plan.ts";
import { parse } from "./parse.ts";
import { attempt } from "./refusal.ts";

test.each([
  ["99999999d6", "limit", "10,000"],
  ["999999999d6", "limit", "10,000"],
  ["6000d6+6000d6", "limit", "10,000"],
  ["100d1000r<1000", "limit", "rerolls and explosions included"],
  ["d1000001", "limit", "1,000,000"],
  ["99999999999999999999", "limit", "too large"],
  ["d1000000*d1000000*d1000000", "limit", "too large"],
  [`${"(".repeat(33)}1${")".repeat(33)}`, "limit", "nested too deep"],
  [`${"(".repeat(10_000)}1${")".repeat(10_000)}`, "limit", "32 deep"],
  ["d1!", "endless", "Every face would explode"],
  ["d6!>0", "endless", "Every face would explode"],
  ["d6r<6!", "endless", "Every face would explode"],
  ["1d6r<7", "endless", "Every face would be rerolled"],
  ["1/0", "zero-divisor", "is zero"],
  ["6/(d6-1)", "zero-divisor", "runs from 0 to 5"],
  ["4d6 d8", "ambiguous", "Write +d8, or dl8"],
  ["d6x6", "ambiguous", "Write *6, or !6"],
  ["3d6>=11", "ambiguous", "count dice, or test the total"],
  ["2d6 fire +3", "ambiguous", "more of the roll, or part of the label"],
  ["", "notation", "nothing to roll"],
  ["d0", "notation", "at least one side"],
  ["2d6+1kh1", "notation", "straight after its dice"],
  ["4d6 keep 3", "notation", "kh3"],
  ["d20 adv", "notation", "2d20kh1"],
  ["2d6kh3", "notation", "keeps 3 dice out of 2"],
  ["d6r<1", "notation", "use <= or >="],
  ["d6*1.5", "notation", "whole numbers"],
  ["/gmroll d20", "notation", "secret"],
])("refusal %#: %.30s", (notation, code, words) => {
  for (const use of [roll, odds]) {
    expect(attempt(() => use(notation))).toMatchObject({ code, message: expect.stringContaining(words) });
  }
});

test.each([
  ["3d6+", "    ^"],
  ["2d6 + 3d0", "        ^"],
  ["(2d6+1", "^"],
  ["2d6+d4zz", "      ^^"],
])("the caret is under the fault in %s", (notation, carets) => {
  expect(attempt(() => roll(notation)).pointer()).toBe(`${notation}\n${carets}`);
});

const PIECES = `d d d 1 2 3 6 6 10 0 100 9999 1000000 % f + - * / x ( ) , kh kl dl k r ro ! !! !p !o e min max cs
  < > = >= [ ] # floor( max( /r − × . é 虎 \u202e \0`.split(/ +|\n/);
const soup = fc.array(fc.constantFrom(" ", ...PIECES), { maxLength: 10 }).map((pieces) => pieces.join(""));
const texts = fc.oneof(
  fc.string({ unit: "binary" }),
  soup,
  fc.tuple(fc.constantFrom("d6", "4d6", "3d10", "20d100", "4dF"), soup).map((parts) => parts.join("")),
);

test("any text gives a roll, or a refusal that points into it", () => {
  let rolls = 0;
  const property = fc.property(texts, (text) => {
    const rolled = attempt(() => roll(text, { seed: 1 }));
    if (rolled instanceof DiceError) {
      expect(rolled.message).toMatch(/^\S.*[.]$/s);
      expect(rolled.start).toBeLessThanOrEqual(text.length);
      expect(rolled.pointer()).toMatch(/^.*\n *\^+$/);
      return;
    }
    rolls++;
    expect(Number.isSafeInteger(rolled.total)).toBe(true);
    expect(working(rolled) + reading(text)).not.toMatch(/undefined|NaN|\0/);
    const { cost } = planOf(parse(text));
    expect(cost).toBeGreaterThanOrEqual(0);
    if (cost < COST_LIMIT / 2000) expect(Number(odds(text).exactly(rolled.total))).toBeGreaterThan(0);
  });
  fc.assert(property, { numRuns: 5000 });
  expect(rolls).toBeGreaterThan(300);
});
