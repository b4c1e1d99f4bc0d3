import { expect, test } from "vitest";
import { agentSheet, REPORTER, SOLDIER, withAgent } from "../../../test/agents.ts";

const changed = (key, part, keys = REPORTER) => ({ ...keys, [key]: { ...keys[key], ...part } });
const faults = (keys) => agentSheet(keys).problems.map(({ code, path }) => `${code} ${path.join(".")}`.trim());
const messages = (keys) => agentSheet(keys).problems.map(({ message }) => message);
const reminders = (keys) => agentSheet(keys).reminders.map(({ code }) => code);

test("a blank draft names every choice that is missing", () => {
  expect(faults({})).toEqual([
    ...["Strength", "Dexterity", "Willpower", "Perception", "Intelligence"].map(
      (name) => `missing characteristics.${name}`,
    ),
    ...["sex", "height", "weight", "appearance"].map((key) => `missing ${key}`),
  ]);
});

test("a draft lists all that is wrong at once, each with its remedy", () => {
  const keys = {
    ...changed("skills", { Stealth: 11, Photography: 3 }),
    weight: "180 lb",
    weaknesses: ["Greed", "Sadism", "Gambling"],
    profession: { name: "Journalist", years: 7, fields: ["Botany"] },
    characteristics: { ...REPORTER.characteristics, Strength: 16 },
  };
  expect(messages(keys)).toEqual([
    "This costs 4340 Generation Points, and the budget is 3440. Give back 900.",
    "Strength 16 is above the limit. Lower it to 15.",
    "Stealth 11 is above its cap of 10, which Willpower sets. Lower it to 10, or raise Willpower to 9.",
    "Photography is free and fixed at 20. Remove it from the skills.",
    "3 Weaknesses are taken, and the limit is 2. Drop 1.",
    "7 years is above the limit. Lower it to 6.",
    "Botany is neither a Field of Journalist nor a general one. Choose another.",
    `5'6" and 180 lb are 3 rows apart, and the limit is 2. Weigh at most 174 lb, or change the height.`,
  ]);
});

test("`bond` refuses a 5, and names the pack that allows it", () => {
  const keys = changed("characteristics", { Strength: 5 });
  expect(messages(keys)).toEqual([
    'Strength 5 is below the limit. Raise it to 6, or use the rules "bond-1983", which allow 5.',
  ]);
  expect(faults({ ...keys, rules: "bond-1983" })).toEqual([]);
  expect(faults({ ...changed("characteristics", { Strength: 4 }), rules: "bond-1983" })).toEqual([
    "too-low characteristics.Strength",
  ]);
});

test("the cap is the formula's highest characteristic and 2", () => {
  const rich = { ...REPORTER, rank: "agent" };
  expect(faults(changed("skills", { Evasion: 12, Seduction: 10 }, rich))).toEqual([]);
  expect(faults(changed("skills", { Evasion: 13, Seduction: 11 }, rich))).toEqual([
    "over-cap skills.Seduction",
    "over-cap skills.Evasion",
  ]);
});

test("a year gives one of the profession's Fields or two general ones", () => {
  const knowing = (...fields) => changed("profession", { fields });
  expect(faults(knowing("History", "Golf", "Polo"))).toEqual([]);
  expect(faults(knowing("Computers", "Economics", "Golf", "Polo"))).toEqual([]);
  expect(faults(knowing("History", "Political Science", "Golf"))).toEqual(["too-many-fields profession.fields"]);
  expect(agentSheet(knowing("History")).legal).toBe(true);
  expect(reminders(knowing("History"))).toContain("unchosen-fields");
});

test("points left over are a reminder, and no fault", () => {
  expect(agentSheet({ ...REPORTER, rank: "agent" })).toMatchObject({
    legal: true,
    reminders: [{ message: "3005 of the Generation Points are left. Spend them, or they are lost when play begins." }],
  });
});

test("Classified has any build, a pick that may wait, and languages with no cap", () => {
  expect(faults({ ...SOLDIER, height: "5'0", weight: "300 lb" })).toEqual([]);
  expect(agentSheet({ ...SOLDIER, ability: undefined })).toMatchObject({
    legal: true,
    reminders: [{ code: "no-ability" }],
  });
  expect(faults({ ...SOLDIER, ability: "Evasion" })).toEqual(["bad-ability ability"]);
  expect(faults({ ...SOLDIER, ability: "Language (Greek)" })).toEqual([]);
  expect(faults({ ...changed("skills", { "Language (Russian)": 20 }, SOLDIER), rank: "agent" })).toEqual([]);
  expect(agentSheet({ rules: "classified", profession: "Thief" }).choices.profession.name).toBe("Criminal");
});

test("a non-player character has no budget, and scores from 1", () => {
  const characteristics = { STR: 1, DEX: 15, WIL: 15, PER: 15, INT: 15 };
  expect(faults({ npc: true, characteristics })).toEqual([]);
});

test.each([-1, 1.5, 1e9, "high"])("a level of %s cannot be read", (level) => {
  expect(() => agentSheet({ skills: { Stealth: level } })).toThrow(/whole number/);
});

test("lowering a score refunds it exactly, and flags the skill that rested on it", async () => {
  const { act, agent } = await withAgent({ ...changed("skills", { Stealth: 10 }), rank: "agent" });
  const { left } = agent().points;
  await act({ type: "edit", edits: [{ path: ["characteristics", "Willpower"], value: 7 }] });
  expect(agent().points.left).toBe(left + 100);
  expect(agent().problems.map(({ code }) => code)).toEqual(["over-cap"]);
  expect(agent().choices.skills.Stealth).toBe(10);
});
