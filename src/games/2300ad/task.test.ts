import fc from "fast-check";
import { expect, test } from "vitest";
import { campaignWith, heroSheet, SOLDIER } from "../../../test/heroes.ts";
import { codeOf, sure } from "../../../test/results.ts";
import { chanceOf, oddsOf } from "../../rules/odds.ts";
import { ok } from "../../rules/problem.ts";
import { withDice } from "../../rules/throws.ts";
import { aftermathRoll } from "./aftermath.ts";
import { planTask } from "./attempt.ts";
import { PACK } from "./pack.ts";
import { successChance, taskOf, throwTask } from "./task.ts";

const TARGETS = { Simple: 2, Routine: 6, Difficult: 10, Formidable: 14, Impossible: 18 };
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const plan = (request) => sure(planTask(request, heroSheet(SOLDIER), PACK));
const thrown = (task, face) =>
  sure(withDice({ random: () => 1, typed: [face] }, (dice) => ok(throwTask(task, PACK, dice))));

test("Combat Rifle-3 succeeds at a Routine task 80% of the time", () => {
  expect(String(successChance(plan({ skill: "combat rifle" }), PACK))).toBe("4/5");
});

test("a 1 fumbles whatever the total, and a 10 counts as 14", () => {
  expect(thrown(plan({ skill: "Combat Rifle", difficulty: "simple" }), 1)).toMatchObject({
    total: 4,
    result: "fumble",
  });
  expect(thrown(plan({ skill: "Survival", difficulty: "formidable" }), 10)).toMatchObject({ total: 14, success: true });
});

test("level 0 is trained, and lacking the skill is two levels harder, or one in an attack", () => {
  expect(plan({ skill: "Survival" }).target.value).toBe(6);
  expect(plan({ skill: "Medical" }).target.value).toBe(14);
  expect(taskOf({ label: "", attack: true }, PACK).target.value).toBe(10);
});

test("a characteristic adds a quarter of itself, and alone counts as trained", () => {
  expect(plan({ skill: "Recon", characteristic: "DEX" }).bonus.value).toBe(5);
  expect(plan({ skill: "endurance" })).toMatchObject({ label: "Endurance", bonus: { value: 2 }, target: { value: 6 } });
});

test("odds and rolls both equal a count over all faces", () => {
  const attempts = fc.record({
    level: fc.option(fc.nat(12), { nil: undefined }),
    difficulty: fc.constantFrom(...Object.keys(TARGETS)),
    harder: fc.integer({ min: -3, max: 3 }),
    modifier: fc.integer({ min: -6, max: 6 }),
    hasty: fc.boolean(),
  });
  fc.assert(
    fc.property(attempts, ({ harder, ...attempt }) => {
      const { level, difficulty, modifier, hasty } = attempt;
      const target = TARGETS[difficulty] + 4 * (harder + Number(hasty) + (level === undefined ? 2 : 0));
      const wins = FACES.filter((face) => face > 1 && (face === 10 ? 14 : face) + (level ?? 0) + modifier >= target);
      const task = taskOf({ ...attempt, label: "", shifts: [{ label: "", levels: harder }] }, PACK);
      const chance = successChance(task, PACK);
      expect(chance.ways * 10n).toBe(BigInt(wins.length) * chance.outOf);
      expect(FACES.filter((face) => thrown(task, face).success)).toEqual(wins);
    }),
  );
});

test.each([
  [false, ["5/12", "1/2", "1/12", "0/1"]],
  [true, ["5/54", "11/27", "11/27", "5/54"]],
])("what follows a failure, hazardous: %s", (hazardous, chances) => {
  const odds = oddsOf((ask) => ask(aftermathRoll(hazardous, PACK)));
  const results = ["retry", "determination", "mishap", "serious"];
  expect(results.map((result) => String(chanceOf(odds, (value) => value === result)))).toEqual(chances);
});

test("the Director overrules a roll on the same face, and a player cannot", async () => {
  const { does, send, attempt, seat } = await campaignWith(SOLDIER);
  const failed = await does("task", { skill: "Recon" }, { dice: [3], id: "roll" });
  expect(failed?.text).toBe("Ilse failed Recon (Routine): 5 against 6");
  const amend = { type: "amend", action: "roll", with: { overrule: "success" } };
  expect((await attempt(amend, { seat: await seat("Ann") })).ok).toBe(false);
  expect((await send(amend))?.report).toMatchObject({ roll: 3, success: true, overruled: true });
});

test("the log says why a target is not the difficulty's own, and why a good total failed", async () => {
  const { does } = await campaignWith(SOLDIER);
  expect((await does("task", { skill: "Forgery", hasty: true, harder: -2 }, { dice: [9] }))?.text).toBe(
    "Ilse failed Forgery (Routine, untrained, in haste, 2 levels easier): 9 against 10",
  );
  expect((await does("task", { skill: "Recon", difficulty: "Simple" }, { dice: [1] }))?.text).toBe(
    "Ilse fumbled Recon (Simple): a natural 1",
  );
});

test("a figure of our own in a sum carries its own origin", () => {
  const aptitude = { title: "Strength", value: 12 };
  const { bonus, target } = taskOf({ label: "Melee", aptitude, hasty: true }, PACK);
  const origins = ({ steps, rule }) => steps.map((step) => (step.rule ?? rule).origin);
  expect(origins(bonus)).toEqual(["published", "default"]);
  expect(origins(target)).toEqual(["reported", "reported", "default"]);
});

test("a face that the die lacks and an unknown skill are refused", async () => {
  const { tries } = await campaignWith(SOLDIER);
  expect(codeOf(await tries("task", { skill: "Recon" }, { dice: [11] }))).toBe("bad-face");
  expect(await tries("task", { skill: "Recoon" })).toMatchObject({
    problems: [{ message: expect.stringContaining('"Recon"') }],
  });
});
