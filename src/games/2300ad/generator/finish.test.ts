import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { heroValues, readHero } from "../../../../test/heroes.ts";
import { seededRandom } from "../../../dice/random.ts";
import { gearItem } from "../../../rules/common-keys.ts";
import { overlaid } from "../../../rules/pack.ts";
import { PACK, packSchema } from "../pack.ts";
import { CONCEPTS } from "./concepts.ts";
import { finish } from "./finish.ts";

const house = packSchema().parse(
  overlaid(PACK, {
    id: "house",
    pointBuy: { points: 61 },
    background: { educationPerLevel: 2 },
    training: { points: 11, prices: { primary: 2, related: 3, other: 7 } },
    money: { start: 140 },
    careers: { list: { Cook: { initial: { Linguistics: 2 }, primary: ["Chemistry"] } } },
  }),
);
const cases = [PACK, house].flatMap((pack) =>
  Object.keys(pack.careers.list).flatMap((career) =>
    ["points", "rolled"].map((method) => ({ id: pack.id, pack, career, method })),
  ),
);
const finished = (keys, seed, pack = PACK) => finish(readHero(keys, pack), pack, seededRandom(seed));

describe.each(cases)("$id, $career, $method", ({ pack, career, method }) => {
  test("a generated hero is legal, whole, and reads back unchanged", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const hero = finished({ career, method }, seed, pack);
        expect(heroValues(hero, pack)).toMatchObject({ problems: [], reminders: [], career });
        expect([hero.name, hero.concept, hero.motive].every(Boolean)).toBe(true);
        expect(readHero(hero, pack)).toEqual(hero);
      }),
      { numRuns: 60 },
    );
  });
});

test("the same seed gives the same hero, and seeds differ", () => {
  const run = () => Array.from({ length: 50 }, (_, seed) => JSON.stringify(finished({}, seed)));
  expect(run()).toEqual(run());
  expect(new Set(run()).size).toBe(50);
});

test("any part of a legal hero is finished legally, and every choice is kept", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.constantFrom("points", "rolled"), (first, second, method) => {
      const whole = finished({ method }, first);
      const coin = seededRandom(first + 1);
      const some = (keys) => Object.fromEntries(Object.entries(keys).filter(() => coin(2) === 1));
      const { characteristics, background, training, languages, ...rest } = whole;
      const draft = {
        ...some(rest),
        method,
        characteristics: some(characteristics),
        background: some(background),
        training: some(training),
        languages: some(languages),
      };
      const hero = finished(draft, second);
      expect(heroValues(hero).problems).toEqual([]);
      expect(hero).toMatchObject({ ...draft, background: {}, training: {}, languages: {} });
      expect(heroValues(hero).languages).toEqual(expect.arrayContaining(Object.values(draft.languages).flat()));
      for (const key of ["background", "training"]) {
        for (const [skill, level] of Object.entries(draft[key]))
          expect(hero[key][skill]).toBeGreaterThanOrEqual(Number(level));
      }
    }),
    { numRuns: 400 },
  );
});

test("a choice that breaks the rules is kept, and still reported", () => {
  const hero = finished({ background: { Stealth: 1 } }, 1);
  expect(heroValues(hero).problems.map(({ code }) => code)).toEqual(["not-background"]);
});

test("a generated hero has the skill of their concept, one weapon, a communicator and no armour", () => {
  for (let seed = 0; seed < 200; seed++) {
    const hero = finished({}, seed);
    const concept = CONCEPTS.find(({ lines }) => (hero.concept ?? "") in lines);
    const levels = Object.fromEntries(heroValues(hero).skills.map(({ name, level }) => [name, level]));
    expect(levels[concept?.lines[hero.concept ?? ""] ?? ""]).toBeGreaterThan(0);
    expect({ ...hero.background, ...hero.training }[concept?.training[0] ?? ""]).toBeGreaterThan(0);
    const [weapon, ...rest] = hero.gear.map((entry) => gearItem(entry).name);
    expect([weapon in PACK.weapons.list, rest]).toEqual([true, ["Communicator"]]);
    expect(levels).toHaveProperty([PACK.weapons.list[weapon].skill]);
  }
});

test.each([
  ["A burnt-out MEDIC who hates officers", {}, "ground-military", "Medical"],
  ["smuggler", {}, "ship-crew", "Bargaining"],
  ["The embassy's doctor", { career: "field-agent" }, "field-agent", "Medical"],
])("a concept in the player's own words steers the rest: %s", (concept, keys, career, skill) => {
  for (let seed = 0; seed < 20; seed++) {
    const hero = finished({ concept, ...keys }, seed);
    expect([hero.concept, hero.career, skill in hero.training]).toEqual([concept, career, true]);
  }
});
