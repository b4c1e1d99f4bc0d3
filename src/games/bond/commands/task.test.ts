import { describe, expect, test } from "vitest";
import { REPORTER, withAgent } from "../../../../test/agents.ts";
import { PACKS } from "../pack.ts";
import { consequences } from "../task-report.ts";

/** The reporter's Driving is 16, so at Ease Factor 5 the Qualities end on 8, 16, 40 and 80. */
async function atTable(choices = REPORTER) {
  const table = await withAgent(choices);
  const roll = (task, face, seat?) => table.act({ type: "task", skill: "Driving", ...task }, { dice: [face], seat });
  const amend = ({ id }, changes, seat?) => table.attempt({ type: "amend", action: id, with: changes }, { seat });
  return { ...table, roll, amend, points: () => table.agent().heroPoints.value };
}

describe("the chance", () => {
  test.each([
    ["a skill", {}, 80],
    ["an ease and a modifier", { ease: 7, modifier: -4 }, 48],
    ["a bare characteristic", { skill: "dex" }, 50],
    ["a fixed skill", { skill: "first aid" }, 100],
    ["an untrained skill, at −3", { skill: "Piloting" }, 20],
    ["modifiers, which are added before the ladder's end stops them", { skill: "Piloting", ease: 1, modifier: 3 }, 10],
    ["resisting Quality 2", { skill: "Willpower", resisting: 2 }, 16],
    ["resisting a Failure", { skill: "Willpower", resisting: "failure" }, 80],
    ["exhaustion", { using: ["Exhausted"] }, 32],
    ["Attractive looks, on Seduction", { skill: "Seduction", using: ["Appearance"] }, 42],
  ])("of %s", async (_, task, chance) => {
    expect((await (await atTable()).roll(task, 50)).report.successChance).toBe(chance);
  });

  test.each([
    ["light", 64],
    ["medium", 48],
    ["heavy", 32],
  ])("with a %s wound", async (wound, chance) => {
    const { send, roll } = await atTable();
    await send({ type: "set-wound", target: "a", wound });
    expect((await roll({}, 50)).report.successChance).toBe(chance);
  });

  test.each([
    [{ skill: "Drivng" }, /Did you mean "Driving"/],
    [{ skill: "Driving", ease: 11 }, /must be 0.5, 1, .* or 10, not 11/],
    [{ skill: "Driving", ease: 3, resisting: 2 }, /only one of them/],
    [{ skill: "Driving", using: ["Rocket Pack"] }, /no aid to Driving/],
    [{ weakness: "Greed" }, /only Superstition and Fear of Heights/],
  ])("%o is refused", async (task, message) => {
    expect((await (await atTable()).refusal({ type: "task", ...task })).message).toMatch(message);
  });
});

test("real dice: 00 is 100, and 150 is no roll", async () => {
  const { roll, refusal, log } = await atTable();
  expect((await roll({ ease: 10 }, 0)).report).toMatchObject({ roll: 100, quality: null, success: false });
  const { length } = await log();
  expect((await refusal({ type: "task", skill: "Driving" }, { dice: [150] })).code).toBe("bad-face");
  expect(await log()).toHaveLength(length);
});

test("the Quality sets the time taken and the information gained", async () => {
  const { roll } = await atTable();
  const told = [];
  // Disguise is 11, and takes 10 minutes.
  for (const face of [6, 12, 30, 55, 56])
    told.push(consequences((await roll({ skill: "Disguise" }, face)).report, PACKS.bond()));
  expect(told).toEqual([
    "It takes 2.5 minutes, and yields 100% of any information.",
    "It takes 5 minutes, and yields 90% of any information.",
    "It takes 10 minutes, and yields 75% of any information.",
    "It takes 20 minutes, and yields 50% of any information.",
    "It takes 30 minutes, and any information is false.",
  ]);
});

test("a Weakness is mastered with Willpower", async () => {
  const { act } = await atTable();
  const { text } = await act({ type: "task", weakness: "acrophobia" }, { dice: [41] });
  expect(text).toBe("Ines Varga rolled Willpower to master Fear of Heights: 41 against 40, Failure");
});

test("a skill that the campaign has switched off cannot be rolled", async () => {
  const { send, refusal } = await atTable();
  await send({ type: "set-option", key: "seduction", value: false });
  expect((await refusal({ type: "task", skill: "Seduction" })).code).toBe("switched-off");
});

describe("Hero Points", () => {
  test("each moves the result a step on the same dice, until they run out", async () => {
    const { roll, amend, points } = await atTable();
    let entry = await roll({}, 95);
    for (const [heroPoints, quality] of [
      [1, 4],
      [2, 3],
      [3, 2],
    ]) {
      entry = (await amend(entry, { heroPoints })).value;
      expect([entry.report.roll, entry.report.quality, points()]).toEqual([95, quality, 3 - heroPoints]);
    }
    expect((await amend(entry, { heroPoints: 4 })).problems[0].code).toBe("too-few-points");
  });

  test("Quality 1 on the dice earns one, except in combat; a bought one earns none", async () => {
    const { roll, points } = await atTable();
    await roll({}, 8);
    expect(points()).toBe(4);
    await roll({ skill: "Fire Combat" }, 1);
    await roll({ skill: "HtH" }, 1);
    expect(points()).toBe(4);
    expect((await roll({ heroPoints: 3 }, 9)).report).toMatchObject({ quality: 1, heroPoints: 1 });
    expect(points()).toBe(3);
  });

  test("on a secret roll they are pledged blind, and one is earned only when it is revealed", async () => {
    const { roll, amend, points, seat, send, log } = await atTable();
    const player = await seat("Pat");
    await send({ type: "assign", character: "a", seat: player.id });
    const { id } = await roll({ secret: true, heroPoints: 2 }, 3);
    expect(points()).toBe(1);
    const seen = (await log(player)).find((entry) => entry.id === id);
    expect(seen).toMatchObject({
      text: "Ines Varga rolled Driving in secret, pledging 2 Hero Points",
      report: undefined,
      thrown: undefined,
    });
    expect((await amend({ id }, { heroPoints: 0 }, player)).ok).toBe(false);
    await amend({ id }, { revealed: true });
    expect(points()).toBe(2);
  });

  test("a villain's Survival Points worsen a roll, and cannot improve the villain's own", async () => {
    const { roll, amend, send, sheet, refusal } = await atTable();
    await send({ type: "create", choices: { npc: true, survivalPoints: 2 }, finish: true }, { id: "v" });
    const worsened = await amend(await roll({}, 30), { against: "v", survivalPoints: 1 });
    expect([worsened.value.report.quality, sheet("v").heroPoints.value]).toEqual([4, 1]);
    expect((await refusal({ type: "task", character: "v", skill: "Driving", heroPoints: 1 })).code).toBe("not-a-hero");
  });

  test("the GM's overrule replaces the result, and gives back the points spent on it", async () => {
    const { roll, amend, points } = await atTable();
    const { text } = (await amend(await roll({ heroPoints: 1 }, 95), { overrule: 2, reason: "an empty road" })).value;
    expect(text).toBe(
      "Ines Varga rolled Driving: 95 against 80, Very Good (Quality 2), by the GM's overrule (an empty road)",
    );
    expect(points()).toBe(3);
  });
});
