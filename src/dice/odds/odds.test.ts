import { expect, test } from "vitest";
import { Chance, odds, sample } from "../../index.ts";
import { attempt } from "../refusal.ts";
import { binsFor } from "./bins.ts";
import { percentOf } from "./caveat.ts";

test.each([
  ["4d6kh3", "12.244599"],
  ["20d10kh5", "45.190597"],
  ["100d20kh10", "193.690201"],
  ["50d100", "2525.000000"],
  ["d6!", "4.200000"],
  ["2d20kh1", "13.825000"],
])("the mean of %s is %s", (notation, mean) => {
  expect(odds(notation).mean.toFixed(6)).toBe(mean);
});

test("3d6 has the figures that are known for it", () => {
  const three = odds("3d6");
  expect([three.min, three.max, three.percentile(50), three.percentile(100)]).toEqual([3, 18, 10, 18]);
  expect(three.deviation).toBeCloseTo(Math.sqrt(35 / 4), 12);
  const chances = [three.atLeast(11), three.exactly(3), three.atMost(4), three.between(10, 11), three.atLeast(19)];
  expect(chances.map(String)).toEqual(["1/2", "1/216", "1/54", "1/4", "0/1"]);
  expect(Number(three.atLeast(11))).toBe(0.5);
});

test("one roll against another", () => {
  expect(JSON.stringify(odds("d6").against(odds("d4")))).toBe('{"higher":"7/12","equal":"1/6","lower":"1/4"}');
});

test("huge pools stay exact", () => {
  expect(String(odds("500d6").exactly(501))).toBe(`125/${6n ** 500n / 4n}`);
  expect(String(odds("200d20kl1").exactly(20))).toBe(`1/${20n ** 200n}`);
  expect(String(odds("max(100d100, 100d100)").exactly(100))).toBe(`1/${100n ** 200n}`);
  expect(Number(odds("999d2").atLeast(1499))).toBe(0.5);
});

test("an explosion states its depth, and the exact chance that is left", () => {
  const exploding = odds("d6!");
  expect(String(exploding.beyond)).toBe(`1/${6n ** BigInt(exploding.depth + 1)}`);
  expect(Number(exploding.beyond)).toBeLessThan(1e-12);
  expect([exploding.atLeast(7), exploding.exactly(6), exploding.atMost(5)].map(String)).toEqual(["1/6", "0/1", "5/6"]);
  expect(percentOf(exploding.atLeast(500), [exploding])).toBe("<0.1%");
});

test("what is too costly is refused, and can be sampled", () => {
  expect(attempt(() => odds("10000d1000")).code).toBe("too-costly");
  expect(attempt(() => odds("d1000000*d1000000")).code).toBe("too-costly");
  const estimate = sample("2d6", { seed: 1 });
  expect(estimate.sampled).toBe(100_000);
  expect(Number(estimate.exactly(7))).toBeCloseTo(1 / 6, 2);
  expect(percentOf(estimate.exactly(13), [estimate])).toBe("≈0%");
});

test("only the impossible shows as 0%, and only the certain as 100%", () => {
  const shown = [0n, 1n, 5000n, 9999n, 10_000n].map((ways) => new Chance(ways, 10_000n).percent());
  expect(shown).toEqual(["0%", "<0.1%", "50%", ">99.9%", "100%"]);
});

test("a chart's bins are round, and follow the step between totals", () => {
  expect(binsFor([odds("d3*10")], 40).map(({ low }) => low)).toEqual([10, 20, 30]);
  expect(binsFor([odds("d100")], 40).slice(0, 2)).toEqual([
    { low: 1, high: 5 },
    { low: 6, high: 10 },
  ]);
  expect(binsFor([odds("d4"), odds("d4+4")], 40)).toHaveLength(8);
});
