import { describe, expect, test } from "vitest";
import { agentSheet, REPORTER, SOLDIER } from "../../../test/agents.ts";
import { summary } from "./summary.ts";

const chances = (keys) => Object.fromEntries(agentSheet(keys).skills.map(({ name, chance }) => [name, chance.value]));

describe("worked agents", () => {
  test("a Rookie journalist", () => {
    expect(summary(agentSheet(REPORTER))).toMatchObject({
      legal: true,
      points: { budget: 3165, spent: 3160 },
      fame: 37,
      age: 27,
      speed: 2,
      damageClass: "A",
      heroPoints: 3,
    });
    expect(chances(REPORTER)).toEqual({
      Charisma: 12,
      Disguise: 11,
      Driving: 16,
      "Fire Combat": 16,
      Seduction: 7,
      "Sixth Sense": 10,
      Stealth: 11,
      Connoisseur: 20,
      "First Aid": 20,
      Photography: 20,
    });
    expect(agentSheet(REPORTER).headline).toBe("Rookie, once a journalist");
  });

  test("a Classified soldier", () => {
    expect(summary(agentSheet(SOLDIER))).toMatchObject({
      legal: true,
      reminders: [],
      points: { budget: 306, spent: 306 },
      fame: 33,
      age: 28,
      speed: 2,
      damageClass: "B",
    });
    expect(chances(SOLDIER)).toEqual({
      Charisma: 10,
      Driving: 13,
      "Fire Combat": 15,
      "Hand-to-Hand Combat": 13,
      Science: 9,
      Seduction: 8,
      "Sixth Sense": 10,
      Stealth: 12,
      Connoisseur: 20,
      "First Aid": 20,
      "Native Language": 20,
      Diving: 20,
    });
  });
});

test("every formula, rounded down, plus the level", () => {
  // No two of these scores, or of their means, are the same.
  const characteristics = { STR: 1, DEX: 15, WIL: 4, PER: 10, INT: 13 };
  const formulas = [
    [1, "Hand-to-Hand Combat"],
    [15, "Lockpicking and Safecracking", "Pickpocket"],
    [4, "Charisma", "Stealth"],
    [10, "Gambling", "Local Customs"],
    [13, "Cryptography", "Demolitions", "Disguise", "Electronics", "Interrogation", "Science"],
    [12, "Boating", "Driving", "Fire Combat", "Piloting"],
    [8, "Diving", "Evasion", "Torture"],
    [2, "Mountaineering"],
    [7, "Riding"],
    [11, "Sixth Sense"],
    [3, "Seduction"],
  ].flatMap(([base, ...names]) => names.map((name) => [name, base + 2]));
  const skills = Object.fromEntries(formulas.map(([name]) => [name, 2]));
  expect(chances({ npc: true, characteristics, skills })).toEqual(Object.fromEntries(formulas));
});

test("a Primary Chance stops at 30, and says so", () => {
  const [driving] = agentSheet({ characteristics: { DEX: 15, PER: 15 }, skills: { Boating: 17 } }).skills;
  expect(driving.chance.value).toBe(30);
  expect(driving.chance.steps.map(({ figure }) => figure)).toEqual([15, 17, 30]);
});

test.each([
  [5, 100, 24, 10, "A"],
  [6, 150, 28, 25, "A"],
  [8, 150, 28, 25, "A"],
  [9, 150, 28, 25, "B"],
  [10, 150, 28, 25, "B"],
  [11, 210, 30, 40, "B"],
  [13, 210, 30, 40, "B"],
  [14, 280, 33, 55, "C"],
  [15, 350, 36, 60, "C"],
])("a score of %i carries %i lb, wakes %i hours, runs %i minutes and hits at %s", (score, lb, hours, minutes, blow) => {
  const strong = summary(agentSheet({ characteristics: { STR: score, WIL: 1 } }));
  const dogged = summary(agentSheet({ characteristics: { STR: 1, WIL: score } }));
  expect([strong.carryLb, dogged.staminaHours, dogged.runMinutes, strong.damageClass]).toEqual([
    lb,
    hours,
    minutes,
    blow,
  ]);
});

test.each([
  [7, 0],
  [8, 1],
  [15, 1],
  [16, 2],
  [23, 2],
  [24, 3],
  [30, 3],
])("Dexterity + Perception of %i is Speed %i", (total, speed) => {
  const characteristics = { DEX: Math.floor(total / 2), PER: Math.ceil(total / 2) };
  expect(agentSheet({ characteristics }).speed.value).toBe(speed);
});

test.each([
  ["bond", "rookie", 3000, 3],
  ["bond", "agent", 6000, 6],
  ["bond", 0, 9000, 9],
  ["bond-1983", "00", 9000, 9],
  ["classified", "rookie", 300, 3],
  ["classified", "agent", 600, 6],
  ["classified", "Special Agent", 900, 9],
])("%s, rank %s: %i points and %i Hero Points", (rules, rank, budget, heroPoints) => {
  expect(summary(agentSheet({ rules, rank }))).toMatchObject({ points: { budget }, heroPoints });
});

test("a number gives its sum, its rule and the rule's origin", () => {
  const { fame, skills, standing } = agentSheet(REPORTER);
  expect(fame.steps).toEqual([
    { label: `Height 5'6"`, figure: 0 },
    { label: "Weight 122 lb", figure: 5 },
    { label: "Attractive appearance", figure: 20 },
    { label: "2 years in a profession", figure: 12 },
  ]);
  expect(skills.find(({ name }) => name === "Seduction").chance).toMatchObject({
    steps: [
      { label: "(Willpower 8 + Charisma level 4) ÷ 2", figure: 6 },
      { label: "Skill level", figure: 1 },
    ],
    rule: { title: "Primary Chance", origin: "published" },
  });
  // The three fixed skills do not count toward rank.
  expect(standing.steps.map(({ figure }) => figure)).toEqual([43, 26]);
});
