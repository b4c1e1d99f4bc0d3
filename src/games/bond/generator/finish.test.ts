import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../dice/random.ts";
import { overlaid } from "../../../rules/pack.ts";
import { game } from "../game.ts";
import { PACKS, packSchema } from "../pack.ts";
import { CONCEPTS } from "./concepts.ts";
import { finish } from "./finish.ts";

const house = packSchema().parse(
  overlaid(PACKS.bond(), {
    id: "house",
    ranks: { list: { rookie: { points: 1500 }, "00": { points: 30_000 } } },
    characteristics: { least: 7, most: 13 },
    proportion: { rowsApart: 0 },
    skills: { list: { "Fire Combat": null, Stealth: null, Hacking: { formula: ["INT", "per"] } } },
    skillCosts: { skill: 70, level: 35, free: ["HtH"] },
    weaknessChecks: { most: 1 },
    years: { most: 2, generalFields: 3 },
    professions: { list: { Thief: null, Military: null, Hacker: { skills: ["hacking"], fields: ["Computers"] } } },
    weapons: { list: { "Walther PPK": null } },
  }),
);
const packs = [...Object.values(PACKS).map((pack) => pack()), house];
const cases = packs.flatMap((pack) => Object.keys(pack.ranks.list).map((rank) => ({ id: pack.id, rank, pack })));
const sheetOf = (choices, pack) => game.sheet({ choices, play: game.unplayed }, pack);
const generate = (rank, pack, seed) => finish({ game: "bond", name: "", rank }, pack, seededRandom(seed));

describe.each(cases)("$id, $rank", ({ rank, pack }) => {
  test("a generated agent is legal, whole, and reads back unchanged", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const choices = generate(rank, pack, seed);
        const sheet = sheetOf(choices, pack);
        expect(sheet.problems).toEqual([]);
        expect(sheet.reminders.filter(({ code }) => !code.startsWith("unspent"))).toEqual([]);
        if (pack !== house) expect(sheet.points.left).toBeLessThan(pack.skillCosts.level);
        expect(game.read(JSON.parse(JSON.stringify(choices)), pack)).toEqual({ ok: true, value: choices });
      }),
      { numRuns: 25 },
    );
  });

  test("finishing any part of a legal agent keeps that part, and is legal", () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer(), (seed, other) => {
        const coin = seededRandom(other);
        const some = (keys) => Object.fromEntries(Object.entries(keys ?? {}).filter(() => coin(3) > 1));
        const whole = generate(rank, pack, seed);
        const parts = {
          characteristics: some(whole.characteristics),
          skills: some(whole.skills),
          profession: some(whole.profession),
        };
        const draft = { name: "", ...some({ ...whole, ...parts }), game: "bond", rank };
        const finished = finish(draft, pack, coin);
        const { name, weaknesses = [], profession: { fields = [], ...profession } = {}, ...rest } = draft;
        expect(finished).toMatchObject({ ...rest, profession, ...(name && { name }) });
        expect(finished.weaknesses).toEqual(expect.arrayContaining(weaknesses));
        expect(finished.profession.fields).toEqual(expect.arrayContaining(fields));
        expect(sheetOf(finished, pack).problems).toEqual([]);
      }),
      { numRuns: 35 },
    );
  });
});

test("the same seed gives the same agent, and others give others", () => {
  const agents = Array.from({ length: 40 }, (_, seed) => generate("agent", PACKS.bond(), seed));
  expect(generate("agent", PACKS.bond(), 7)).toEqual(agents[7]);
  expect(new Set(agents.map(({ name }) => name)).size).toBeGreaterThan(35);
});

test("a draft with no rank gets the lowest that pays for it", () => {
  const characteristics = { Strength: 14, Dexterity: 14, Willpower: 14 };
  expect(finish({ game: "bond", name: "", characteristics }, PACKS.bond(), seededRandom(1)).rank).toBe("agent");
});

test("a draft that leans toward a concept is given it", () => {
  const draft = { game: "bond", name: "", skills: { Piloting: 10 } };
  expect(finish(draft, PACKS.bond(), seededRandom(1)).concept).toMatch(/pilot|flier/);
});

test("an agent bears out the pitch, has a skill to be proud of, and is seldom well known", () => {
  const pack = PACKS.bond();
  const sheets = Array.from({ length: 200 }, (_, seed) => sheetOf(generate("rookie", pack, seed), pack));
  for (const { choices, skills } of sheets) {
    const pitch = CONCEPTS.flatMap(({ pitches }) => pitches).find(({ text }) => text === choices.concept);
    expect(choices.profession.name).toBe(pitch.profession);
    expect(Object.keys(choices.skills)).toEqual(expect.arrayContaining(["Fire Combat", pitch.forte ?? "Driving"]));
    expect(Math.max(...skills.filter(({ fixed }) => !fixed).map(({ chance }) => chance.value))).toBeGreaterThanOrEqual(
      15,
    );
  }
  expect(sheets.filter(({ fame }) => fame.value <= 50).length).toBeGreaterThan(170);
});

test.each([
  ["Ida Marsh", "female"],
  ["james Marsh", "male"],
  ["Imogen", "female"],
])("%s is %s, whatever the seed", (name, sex) => {
  for (let seed = 1; seed <= 12; seed++)
    expect(finish({ game: "bond", name }, PACKS.bond(), seededRandom(seed)).sex).toBe(sex);
});
