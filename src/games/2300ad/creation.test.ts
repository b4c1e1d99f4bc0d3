import { expect, test } from "vitest";
import { AGENT, campaignWith, heroSheet, heroValues, levels, SOLDIER, scores } from "../../../test/heroes.ts";
import { codeOf } from "../../../test/results.ts";
import { game } from "./game.ts";
import { PACK } from "./pack.ts";

const codes = (keys) => heroValues(keys).problems.map(({ code }) => code);

test("a draft lists everything that is wrong at once, each with its remedy", () => {
  const { problems } = heroValues({
    method: "points",
    characteristics: scores(21, 10, 10, 10, 9, 9, 12),
    career: "ground-military",
    background: { "First Aid": 3, Stealth: 1 },
    training: { Medical: 1, Aircraft: 2 },
  });
  expect(problems.map(({ path, message }) => `${path}: ${message}`)).toEqual([
    expect.stringMatching(/^characteristics.strength: Strength is 21.*Lower it to 20/),
    expect.stringMatching(/^characteristics: .*total 81 of 80.*Take off 1/),
    expect.stringMatching(/^background.First Aid: .*may have 2. Move 1/),
    expect.stringMatching(/^background.Stealth: Stealth is not a background skill/),
    expect.stringMatching(/^background: 4 background levels are placed, and Education gives 3/),
    expect.stringMatching(/^training: Training costs 7 of 6.*Give up levels worth 1/),
  ]);
});

test("whatever is unspent keeps a hero a draft", () => {
  const characteristics = { ...SOLDIER.characteristics, str: 11 };
  expect(codes({ ...SOLDIER, characteristics, background: {}, training: {} })).toEqual([
    "points-unspent",
    "background-unspent",
    "training-unspent",
  ]);
});

test("lowering Education reports the level too many, and removes none", () => {
  const at = (edu) => ({ ...SOLDIER, characteristics: scores(25 - edu, 13, 11, 12, 10, 9, edu) });
  expect(codes(at(12))).toEqual([]);
  expect(codes(at(11))).toEqual(["background-overspent"]);
  expect(levels(heroValues(at(11)))).toMatchObject({ Sidearm: 1, "First Aid": 2 });
});

test("rolled scores lie from 3 to 18, with no total to meet", () => {
  expect(codes({ ...AGENT, characteristics: scores(18, 18, 18, 18, 18, 3, 17) })).toEqual([]);
  expect(codes({ ...AGENT, characteristics: scores(19, 2, 9, 9, 9, 9, 17) })).toEqual([
    "characteristic-range",
    "characteristic-range",
  ]);
});

test.each([
  ["ground-military", "Melee", 1],
  ["ground-military", "Recon", 1],
  ["ground-military", "Aircraft", 2],
  ["ground-military", "Linguistics", 3],
  ["ground-military", "Medical", 3],
  ["field-agent", "Swimming", 2],
  ["field-agent", "Combat Rifle", 3],
  ["ship-crew", "Pilot", 1],
  ["ship-crew", "Trader", 2],
])("%s pays for a level of %s with %i", (career, skill, price) => {
  expect(heroSheet({ career, training: { [skill]: 1 } }).budgets.training.spent.value).toBe(price);
});

test("First Aid's cap binds only the background levels", () => {
  const medic = heroValues({ ...SOLDIER, training: { "First Aid": 6 } });
  expect([medic.legal, levels(medic)["First Aid"]]).toEqual([true, 8]);
});

test("other spellings mean the same skill, and two of them at once are an error", () => {
  const training = {
    Electronic: 1,
    swim: 1,
    "Combat Rifleman": 1,
    "P-Suit": 1,
    "Aircraft Pilot": 1,
    Reconnaissance: 1,
    "LTA Vehicle": 1,
  };
  expect(Object.keys(levels(heroValues({ training })))).toEqual([
    "Aircraft",
    "Combat Rifle",
    "Electronics",
    "Lighter-Than-Air Vehicle",
    "Pressure Suit",
    "Recon",
    "Swimming",
  ]);
  expect(game.read({ background: { Swim: 1, swimming: 1 } }, PACK)).toMatchObject({
    problems: [{ path: ["background", "swimming"], also: [["background", "Swim"]] }],
  });
});

test.each([-1, 1.5, 1e9, "high"])("a level of %s is refused, with its place", (level) => {
  expect(game.read({ training: { Recon: level } }, PACK)).toMatchObject({
    problems: [{ path: ["training", "Recon"] }],
  });
});

test("too many languages and too much gear are problems", () => {
  const languages = { ...AGENT.languages, extra: ["Mandarin", "Farsi"] };
  expect(codes({ ...AGENT, languages, gear: [{ name: "Plasma gun", count: 8 }] })).toEqual([
    "too-many-languages",
    "money-overspent",
  ]);
});

test("characteristics are rolled in order, three dice each, and not once play has begun", async () => {
  const { does, tries, values } = await campaignWith(AGENT);
  const dice = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 1, 2, 4, 6, 6, 6];
  await does("roll-characteristics", {}, { dice });
  expect(Object.values(values().characteristics)).toEqual([3, 6, 9, 12, 15, 7, 18]);
  await does("begin");
  expect(codeOf(await tries("roll-characteristics"))).toBe("in-play");
});
