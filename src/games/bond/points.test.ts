import { describe, expect, test } from "vitest";
import { agentSheet } from "../../../test/agents.ts";

const spent = (keys) => agentSheet(keys).points.spent.value;
const budget = (keys) => agentSheet(keys).points.budget.value;
const priceAndFame = (keys) => [spent(keys), agentSheet(keys).fame.value];

test.each([
  ["bond-1983", 1],
  ["classified", 10],
])("%s prices every score", (rules, divisor) => {
  const totals = [0, 100, 200, 300, 400, 500, 600, 800, 1000, 1200, 1400];
  expect(totals.map((_, above) => spent({ rules, characteristics: { STR: 5 + above } }) * divisor)).toEqual(totals);
});

describe("height and weight", () => {
  // Each row's two ends: cost, Fame, a man's height and pounds, a woman's height and pounds.
  const ROWS = [
    [30, 50, "4'6 5'3", "90 134", "4'0 4'11", "70 104"],
    [80, 20, "5'4 5'5", "135 149", "5'0 5'1", "105 114"],
    [120, 10, "5'6 5'7", "150 164", "5'2 5'3", "115 119"],
    [160, 5, "5'8 5'9", "165 179", "5'4 5'5", "120 124"],
    [200, 0, "5'10 5'11", "180 194", "5'6 5'7", "125 134"],
    [160, 5, "6'0 6'1", "195 209", "5'8 5'9", "135 149"],
    [120, 10, "6'2 6'3", "210 224", "5'10 5'11", "150 174"],
    [80, 20, "6'4 6'5", "225 239", "6'0 6'1", "175 189"],
    [30, 50, "6'6 7'2", "240 400", "6'2 6'9", "190 300"],
  ];

  test.each(ROWS)("the row of %i points and %i Fame, from %s", (cost, fame, ...columns) => {
    for (const [column, ends] of columns.entries()) {
      for (const end of ends.split(" ")) {
        const keys = {
          sex: column < 2 ? "male" : "female",
          ...(column % 2 ? { weight: `${end} lb` } : { height: end }),
        };
        expect(priceAndFame(keys)).toEqual([cost, fame]);
        expect(priceAndFame({ ...keys, rules: "classified" })).toEqual(cost === 30 ? [4, 40] : [cost / 10, fame]);
      }
    }
  });

  test.each([`6'1"`, "6’1”", "6 ft 1 in", "185 cm", "1,85 m", "1.85m", "73 in", "185"])("%s is 6'1\"", (height) => {
    expect(priceAndFame({ sex: "male", height })).toEqual([160, 5]);
  });

  test.each(["185 lb", "185lbs", "84 kg", "13 st 3 lb", "81.5 kg"])("%s is an ordinary man's weight", (weight) => {
    expect(priceAndFame({ sex: "male", weight })).toEqual([200, 0]);
  });

  test.each([{ height: "tall" }, { height: "6'13" }, { height: "6" }, { weight: "84" }, { weight: "12 st 20 lb" }])(
    "%o is refused, with an example",
    (keys) => expect(() => agentSheet(keys)).toThrow(/with its unit, such as/),
  );
});

test.each([
  ["bond", "Plain", 120, 20],
  ["bond", "Normal", 200, 0],
  ["bond", "Good Looking", 160, 10],
  ["bond", "Attractive", 120, 20],
  ["bond", "Striking", 80, 35],
  ["bond", "Sensational", 30, 50],
  ["classified", "Ugly", 12, 20],
  ["classified", "Plain", 16, 10],
  ["classified", "Normal", 20, 0],
  ["classified", "Good Looking", 16, 10],
  ["classified", "Attractive", 12, 20],
  ["classified", "Stunning", 8, 35],
  ["classified", "Gorgeous", 4, 50],
])("%s: %s costs %i and gives %i Fame", (rules, appearance, cost, fame) => {
  expect(priceAndFame({ rules, appearance })).toEqual([cost, fame]);
});

test("a skill costs 100 and 20 a further level, and Charisma and Driving start free", () => {
  expect([1, 2, 8].map((level) => spent({ skills: { Stealth: level } }))).toEqual([100, 120, 240]);
  expect([1, 3].map((level) => spent({ skills: { Charisma: level, Driving: level } }))).toEqual([0, 80]);
  expect(spent({ rules: "classified", skills: { "language (russian)": 3, "Language: Greek": 1 } })).toBe(24);
});

test.each([
  [50, 5, ["Fear of Heights", "Fear of Open Spaces", "Fear of Enclosed Spaces", "fear of dogs"]],
  [75, 8, ["Fear of Spiders", "Fear of Snakes", "Dependence on Alcohol", "Superstition"]],
  [100, 10, ["Attraction to Members of the Opposite Sex", "Close Personal Tie", "Gambling", "Greed", "Sadism"]],
  [125, 13, ["Dependence on Drugs"]],
])("Weaknesses that gain %i, or %i in Classified", (points, tenth, names) => {
  for (const name of names) {
    expect(budget({ weaknesses: [name] })).toBe(3000 + points);
    expect(budget({ rules: "classified", weaknesses: [name] })).toBe(300 + tenth);
  }
});

test("years pay only for the profession's skills, and always cost age and Fame", () => {
  const profession = { name: "Scientist", years: 6 };
  expect(budget({ profession, skills: { Stealth: 5 } })).toBe(3000);
  expect(budget({ profession, skills: { Science: 1 } })).toBe(3100);
  expect(budget({ profession, skills: { Science: 5 } })).toBe(3120);
  expect(agentSheet({ profession })).toMatchObject({ age: { value: 31 }, fame: { value: 36 } });
});
