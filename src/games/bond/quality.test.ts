import { expect, test } from "vitest";
import { outcomeAt } from "../../rules/roll.ts";
import { easeAfter, successChance } from "./ease.ts";
import { PACKS } from "./pack.ts";
import { qualityOdds, qualityRoll } from "./quality.ts";
import { QUALITIES } from "./terms.ts";

const pack = PACKS.bond();
const quality = (chance, roll) => outcomeAt(qualityRoll("Task", chance, pack), roll);

/** The table, read a line at a time. */
function byTheBook(chance, roll) {
  const unit = Math.ceil(chance / 10);
  if (roll === 100 || roll > chance) return "failure";
  if (roll <= unit) return 1;
  if (roll <= 2 * unit) return 2;
  return roll <= 5 * unit && roll <= 98 ? 3 : 4;
}

test("at 50, each Quality ends on 5, 10, 25 and 50", () => {
  expect([5, 6, 10, 11, 25, 26, 50, 51].map((roll) => quality(50, roll))).toEqual([1, 2, 2, 3, 3, 4, 4, "failure"]);
});

test("34 is Quality 3 at 150, and Quality 2 at 175", () => {
  expect([quality(150, 34), quality(175, 34)]).toEqual([3, 2]);
});

test("however easy the task, 99 is only Acceptable and 100 fails", () => {
  expect([98, 99, 100].map((roll) => quality(300, roll))).toEqual([3, 4, "failure"]);
});

test("the chance is the product, rounded down", () => {
  expect([successChance(12, 5, pack), successChance(21, 0.5, pack), successChance(40, 10, pack)]).toEqual([
    60, 10, 300,
  ]);
});

test("modifiers are steps on the ladder, which stops at its ends", () => {
  const moves = [
    [5, -4],
    [5, -5],
    [5, -9],
    [0.5, 1],
    [5, 5],
    [9, 4],
  ];
  expect(moves.map(([start, steps]) => easeAfter(start, steps, pack))).toEqual([1, 0.5, 0.5, 1, 10, 10]);
});

test.each(Object.keys(PACKS))("%s: at every chance, the odds are a count over all faces, and sum to 1", (name) => {
  const rules = PACKS[name]();
  const faces = Array.from({ length: 100 }, (_, face) => face + 1);
  for (let chance = 0; chance <= 300; chance++) {
    const expected = faces.map((roll) => byTheBook(chance, roll));
    const [roll, odds] = [qualityRoll("Task", chance, rules), qualityOdds(chance, rules)];
    expect(faces.map((face) => outcomeAt(roll, face)).join()).toBe(expected.join());
    expect(QUALITIES.map((result) => Number(odds[result]))).toEqual(
      QUALITIES.map((result) => expected.filter((other) => other === result).length / 100),
    );
    expect(String(Object.values(odds).reduce((all, part) => all.plus(part)))).toBe("1/1");
  }
});
