import { expect, test } from "vitest";
import { sure } from "../../../../test/results.ts";
import { PACKS } from "../pack.ts";
import { bidTable } from "./advisor.ts";

const pack = PACKS.bond();
const LADDER = [0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const bids = (question) =>
  sure(bidTable({ chance: 15, vehicle: "BMW 550i", manoeuvre: "pursue", ...question }, pack)).bids;
const at = (bid, question = {}) => bids(question).find((line) => line.bid === bid);

test("Primary Chance 15 in a BMW 550i, at its Redline and below it", () => {
  expect([at(3).success.percent(2), at(3).mishap.percent(2), at(3).severity]).toEqual(["60%", "4%", "medium"]);
  expect([at(2).success.percent(2), at(2).mishap.percent(2), at(2).severity]).toEqual(["45%", "14.95%", "heavy"]);
});

test.each([
  { chance: 11, vehicle: "Ford Crown Victoria", manoeuvre: "trick", steps: 0, redline: 4, safety: 3 },
  { chance: 23, vehicle: "Aston Martin DBS", manoeuvre: "flee", steps: 2, redline: 2, safety: 6 },
  { chance: 7, vehicle: "Ford E-150 van", manoeuvre: "quick-turn", modifier: -2, steps: -3, redline: 5, safety: 4 },
  { chance: 15, vehicle: "Triumph Daytona", against: "BMW 550i", manoeuvre: "force", steps: -2, redline: 3, safety: 4 },
])("the odds of $manoeuvre in a $vehicle equal a count over all faces", ({ steps, redline, safety, ...question }) => {
  const passes = (face, ease) => face < 100 && face <= Math.floor(question.chance * ease);
  for (const { bid, success, mishap } of bids(question)) {
    const ease = LADDER[Math.max(0, Math.min(10, LADDER.indexOf(bid) + steps))];
    let [successes, mishaps] = [0, 0];
    for (let first = 1; first <= 100; first++) {
      const isMade = passes(first, ease);
      for (let second = 1; second <= 100; second++) {
        const skids = !isMade && !passes(second, safety);
        for (let third = 1; third <= 100; third++) {
          if (isMade) successes++;
          if (skids || (bid < redline && !passes(third, safety))) mishaps++;
        }
      }
    }
    expect(success.ways * 1_000_000n).toBe(BigInt(successes) * success.outOf);
    expect(mishap.ways * 1_000_000n).toBe(BigInt(mishaps) * mishap.outOf);
  }
});

test("a mishap is worse the lower the bid, and a level worse in the air", () => {
  const severities = (vehicle) =>
    bids({ vehicle, manoeuvre: "quick-turn" })
      .map(({ severity }) => severity[0])
      .join("");
  expect(severities("BMW 550i")).toBe("lllllmmm");
  expect(severities("Bell 407")).toBe("mmmmmhhh");
});

test("a van cannot pursue what cruises faster than it can go", () => {
  const question = { chance: 15, vehicle: "van", against: "DBS", manoeuvre: "pursue" };
  expect(bidTable(question, pack)).toMatchObject({ fault: "rules", problems: [{ code: "too-slow" }] });
});

test("the garage holds over fifty vehicles, and all but seven are marked as ours", () => {
  const origins = Object.values(pack.garage.vehicles).map(({ origin }) => origin);
  expect(origins.length).toBeGreaterThan(50);
  expect(origins.filter((origin) => origin !== "default")).toEqual(Array(7).fill("reported"));
});
