import { expect, test } from "vitest";
import { overlaid } from "../../rules/pack.ts";
import { check } from "../../rules/schema.ts";
import { appearancesIn } from "./looks.ts";
import { PACKS, packSchema } from "./pack.ts";

test.each(Object.keys(PACKS))("%s keeps to its schema, and names only skills that it has", (name) => {
  const pack = PACKS[name]();
  expect(check(packSchema(), pack)).toEqual({ ok: true, value: pack });
  const named = [
    ...Object.values(pack.professions.list).flatMap(({ skills }) => skills),
    ...pack.skillCosts.free,
    ...pack.abilities.pickOne,
    ...pack.heroPoints.neverEarnedBy,
  ];
  expect(named.filter((skill) => !Object.hasOwn(pack.skills.list, skill))).toEqual([]);
});

test("`bond-1983` differs only in the lowest score", () => {
  const { characteristics, id: _id, base: _base, title: _title, ...rest } = PACKS["bond-1983"]();
  expect(characteristics).toEqual({ ...PACKS.bond().characteristics, least: 5 });
  expect(PACKS.bond()).toMatchObject(rest);
});

test("Classified has its own words", () => {
  expect(PACKS.classified().words).toMatchObject({
    primaryChance: "Base Chance",
    easeFactor: "Difficulty Factor",
    points: "Creation Points",
    fame: "Reputation",
    damageClass: "Damage Rank",
    survivalPoint: "Villain Point",
    qualities: ["Superb", "Great", "Good", "Fair", "Failure"],
  });
});

test("looks modify Seduction", () => {
  const steps = (name) => appearancesIn(PACKS[name]()).map(([, { seduction }]) => seduction);
  expect([steps("bond"), steps("classified")]).toEqual([
    [-3, -1, 0, 1, 2, 4],
    [-3, -2, -1, 0, 1, 2, 4],
  ]);
});

test.each([
  [{ ranks: { list: { cadet: { title: "Cadet", points: 1000 } } } }, /entry for the rank "cadet"/],
  [{ characteristics: { most: 16 } }, /price for a score of 16/],
  [{ ease: { start: 11 } }, /on the ladder/],
  [{ skills: { list: { Hacking: { formula: ["Intellect"] } } } }, /Did you mean "Intelligence"/],
])("house rules at odds with the rest are refused: %j", (overlay, message) => {
  expect(check(packSchema(), overlaid(PACKS.bond(), overlay)).problems[0].message).toMatch(message);
});
