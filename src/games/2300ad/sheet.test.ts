import { expect, test } from "vitest";
import { AGENT, ENGINEER, heroSheet, heroValues, levels, SOLDIER } from "../../../test/heroes.ts";
import { PACK, packSchema } from "./pack.ts";
import { rollingOdds } from "./rolling.ts";

const withStrength = (str, more = {}) => heroValues({ characteristics: { str }, ...more });

test("the built-in pack keeps to its schema, and has 57 skills", () => {
  expect(packSchema().parse(PACK)).toEqual(PACK);
  expect(Object.keys(PACK.skills.list)).toHaveLength(57);
});

test("a soldier's values", () => {
  const values = heroValues(SOLDIER);
  expect(values).toMatchObject({
    legal: true,
    massKg: 86,
    consciousnessLevel: 4,
    lifeLevel: 8,
    cool: 6,
    initiative: 6,
  });
  expect(values).toMatchObject({
    unarmedDpv: 0.4,
    loadKg: 4,
    carryKg: 48,
    money: 11_715,
    languages: ["German", "French"],
  });
  expect(levels(values)).toEqual({
    Aircraft: 1,
    "Combat Rifle": 3,
    Demolitions: 0,
    "First Aid": 2,
    "Ground Vehicle": 1,
    "Heavy Weapons": 1,
    Melee: 2,
    Recon: 2,
    Sidearm: 1,
    Survival: 0,
    Tactics: 1,
  });
});

test("a rolled agent's values", () => {
  expect(heroValues(AGENT)).toMatchObject({
    legal: true,
    massKg: 74,
    consciousnessLevel: 3,
    lifeLevel: 7,
    initiative: 6,
    unarmedDpv: 0.3,
    money: 12_000,
    languages: ["English", "French", "Mandarin"],
  });
  expect(heroSheet(AGENT).budgets.training.spent.steps.map(({ figure }) => figure)).toEqual([3, 2, 1]);
});

test("an overloaded engineer's values, each with its sum", () => {
  expect(heroValues(ENGINEER)).toMatchObject({
    legal: true,
    massKg: 59,
    consciousnessLevel: 2,
    lifeLevel: 5,
    unarmedDpv: 0.1,
    loadKg: 14.5,
    carryKg: 12,
    encumbered: true,
    initiative: 3,
    money: 11_905,
    languages: ["Japanese"],
  });
  expect(heroSheet(ENGINEER).initiative).toMatchObject({
    steps: [{ figure: 6 }, { label: "Encumbered", figure: -2 }, { label: "Breastplate", figure: -1 }],
    rule: { origin: "published" },
  });
});

test.each([
  [1, 3, 2, 5],
  [4, 6, 3, 6],
  [7, 9, 3, 7],
  [10, 13, 4, 8],
  [14, 16, 4, 9],
  [17, 19, 5, 10],
  [20, 20, 5, 11],
])("Strength %i to %i gives Consciousness Level %i and Life Level %i", (from, to, consciousnessLevel, lifeLevel) => {
  for (let strength = from; strength <= to; strength++) {
    expect(withStrength(strength)).toMatchObject({ consciousnessLevel, lifeLevel });
  }
});

test("unarmed DPV is 0.1 up to 5, and then rises by threes, where floats would slip", () => {
  const tenths = [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];
  expect(tenths.map((_, at) => withStrength(at + 1).unarmedDpv)).toEqual(tenths.map((tenth) => tenth / 10));
  expect(withStrength(8, { background: { Melee: 1 } }).unarmedDpv).toBe(0.3);
  expect(withStrength(20, { background: { Melee: 1 } }).unarmedDpv).toBe(0.7);
});

test("a load exactly at the limit does not encumber, and a gram more does", () => {
  const nails = { name: "Nails", kg: 0.1, count: 120 };
  expect(withStrength(3, { gear: [nails] })).toMatchObject({ loadKg: 12, encumbered: false, initiative: 6 });
  expect(withStrength(3, { gear: [nails, { name: "Pin", kg: 0.001 }] })).toMatchObject({
    encumbered: true,
    initiative: 4,
  });
});

test("armour slows only when worn, its penalties add, and Initiative stops at 1", () => {
  expect(withStrength(20, { gear: [{ name: "Combat armor", worn: false }] })).toMatchObject({
    initiative: 6,
    loadKg: 10,
  });
  expect(withStrength(20, { gear: ["Combat armour", "Breastplate"] }).initiative).toBe(3);
  expect(withStrength(1, { gear: ["Combat armour", "Inertial suit", "Breastplate"] }).initiative).toBe(1);
});

test("seven rolled characteristics average 73.5, and reach 80 in 22.3% of cases", () => {
  const { mean, reaches } = rollingOdds(PACK);
  expect([mean, reaches.percent()]).toEqual([73.5, "22.3%"]);
});
