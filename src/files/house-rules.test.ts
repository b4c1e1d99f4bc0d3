import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newCampaign } from "../../test/campaign.ts";
import { heroValues, levels, SOLDIER, scores } from "../../test/heroes.ts";
import { sure } from "../../test/results.ts";
import { seededRandom } from "../dice/random.ts";
import { GAMES } from "../games/games.ts";
import { patched, valueAt } from "../rules/data.ts";
import { overlayBetween, withHouseRules } from "../rules/house-rules.ts";
import { articlesOf, mostUsedFirst, referenceOf, search } from "../rules/reference.ts";
import { houseRulesText, readHouseRules } from "./house-rules.ts";
import { readPack } from "./pack-file.ts";
import { placedText } from "./place.ts";

const games = await Promise.all(Object.values(GAMES).map(async ({ load }) => (await load()).game));
const packs = games.flatMap((game) => game.packNames.map((name) => ({ name, game, pack: game.pack(name) })));
const articles = (name, options = {}) => {
  const { game, pack } = packs.find((one) => one.name === name);
  return articlesOf(referenceOf(game, pack, options));
};
const cellsOf = (article) => article.figures.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.filter(Boolean)));

function* leaves(value, path) {
  if (typeof value !== "object") return yield path;
  for (const [key, inner] of Object.entries(value))
    yield* leaves(inner, [...path, Array.isArray(value) ? Number(key) : key]);
}

describe.each(packs)("$name", ({ name, game, pack }) => {
  const all = articles(name);

  test("the reference has every rule, each at an address of its own, and the guide names only real ones", () => {
    const keys = Object.keys(pack).filter((key) => typeof pack[key] === "object");
    expect(all.map(({ key }) => key)).toEqual(keys);
    expect(new Set(all.map(({ anchor }) => anchor)).size).toBe(keys.length);
    const { chapters, mostUsed, additions } = game.guide(pack);
    expect(keys).toEqual(expect.arrayContaining([...mostUsed, ...chapters.map(({ from }) => from)]));
    for (const path of Object.values(additions)) expect(valueAt(pack, path)).toBeTypeOf("object");
    expect(
      mostUsedFirst(all, game, pack)
        .slice(0, mostUsed.length)
        .map(({ key }) => key),
    ).toEqual(mostUsed);
  });

  test("every number of the pack is in a cell or a row's heading", () => {
    const shown = new Set(all.flatMap(cellsOf).map(({ path }) => path.join("/")));
    const isShown = (path) =>
      path.at(-1) === "upTo" || path.some((_, at) => shown.has(path.slice(0, at + 1).join("/")));
    const numbers = [...leaves(pack, [])].filter((path) => typeof valueAt(pack, path) === "number");
    expect(numbers.length).toBeGreaterThan(100);
    expect(numbers.filter((path) => !isShown(path))).toEqual([]);
  });

  test("any corrections that are accepted can be played by, and save and load to the same rules", async () => {
    const random = seededRandom(7);
    const numbers = [...leaves(pack, [])].filter((path) => typeof valueAt(pack, path) === "number");
    const rules = [...new Set(numbers.map(([rule]) => rule))];
    let house = pack;
    for (const rule of rules) {
      const own = numbers.filter(([key]) => key === rule);
      const path = own[random(own.length) - 1];
      const value = [0, 1, Number(valueAt(pack, path)) + 1, 2 * Number(valueAt(pack, path))][random(4) - 1];
      const next = withHouseRules(game, house, overlayBetween(house, patched(house, [{ path, value }])));
      if (!next.ok) continue;
      house = next.value;
      const choices = game.finish(sure(game.read({}, house)), house, random);
      expect(JSON.stringify(game.summary(game.sheet({ choices, play: game.unplayed }, house)))).not.toMatch(
        /NaN|:null/,
      );
    }
    expect(house.changed?.length).toBeGreaterThan(20);
    const file = { name: "ours.yaml", text: houseRulesText(game, house) };
    const loaded = sure(withHouseRules(game, pack, sure(await readHouseRules(file, game, pack))));
    expect({ ...loaded, changed: undefined }).toEqual({ ...house, changed: undefined });
  });
});

test("the reference speaks the pack's vocabulary, and leaves out what is switched off", () => {
  const words = JSON.stringify(
    articles("classified")
      .filter(({ key }) => key !== "words")
      .map(({ title, text, figures }) => [title, text, figures.map(({ columns }) => columns)]),
  );
  expect(words).not.toMatch(/Ease Factor|Damage Class|Fame|Excellent/);
  expect(articles("classified").find(({ key }) => key === "damage")?.figures[0].columns).toEqual([
    "Superb",
    "Great",
    "Good",
    "Fair",
  ]);
  expect(articles("bond", { torture: false }).map(({ key }) => key)).not.toContain("torture");
});

test("a search finds titles first, and keeps only the rows that match", () => {
  expect(search(articles("2300ad"), "HASTE")[0].key).toBe("haste");
  const [weapons] = search(articles("2300ad"), "pistol laser");
  expect(weapons.figures[0].rows.map(({ heading }) => heading)).toEqual(["Laser pistol"]);
  expect(search(articles("2300ad"), "dragon")).toEqual([]);
});

test("the file holds only what differs, a gadget invented in play included", async () => {
  const { send, view, authority } = await newCampaign("bond", { rules: "classified" });
  await send({ type: "change-rules", changes: { untrained: { ease: -2 }, weaknesses: { list: { Greed: null } } } });
  await send({ type: "invent", name: "Hat", text: "Sharp." });
  expect(houseRulesText(authority.game, view().pack).split("\n")).toEqual([
    "extends: classified",
    "title: Classified, house rules",
    "untrained:",
    "  ease: -2",
    "weaknesses:",
    "  list:",
    "    Greed: null",
    "gadgets:",
    "  list:",
    "    Hat:",
    "      text: Sharp.",
    "      origin: house",
    "",
  ]);
});

test("a bad file gets its line and cause, and rules for another pack are refused", async () => {
  const { game, pack } = packs[0];
  const read = async (text) => {
    const result = await readHouseRules({ name: "ours.yaml", text }, game, pack);
    return result.ok ? "" : placedText(result.problems[0]);
  };
  expect(
    await read("extends: bond\ncharacteristics:\n  most: 16\ncharacteristicCosts:\n  total: { 15: 1500 }"),
  ).toMatch(/^ours.yaml:5: .*price for a score of 16/);
  expect(await read("extends: bond\nweaknesses:\n  list:\n    Vertigo:\n")).toMatch(
    /^ours.yaml:4: Vertigo has no value, which would remove it/,
  );
  expect(await read("extends: base.yaml")).toMatch(/^ours.yaml:1: This extends another file.*"extends: bond"/);
  expect(await read("extends: classified\nuntrained: { ease: -2 }")).toMatch(
    /extend "classified", and this campaign plays by "bond"/,
  );
});

test("the overlay that the manual builds adds a career and the Aslan", async () => {
  const manual = readFileSync(new URL("../../docs/house-rules.md", import.meta.url), "utf8");
  const steps = manual.slice(manual.indexOf("## Write an overlay"), manual.indexOf("### 5."));
  const text = [...steps.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => block).join("");
  const { game, pack } = sure(await readPack({ name: "frontier.yaml", text })) as never as { game; pack };

  const aslan = heroValues({ ...SOLDIER, species: "aslan" }, pack);
  expect(aslan).toMatchObject({
    legal: true,
    characteristics: { strength: 16, dexterity: 11, endurance: 13 },
    massKg: 133,
    lifeLevel: 13,
  });
  const extreme = heroValues({ ...SOLDIER, species: "Aslan", characteristics: scores(20, 2, 14, 12, 10, 9, 13) }, pack);
  expect(extreme).toMatchObject({ legal: true, characteristics: { strength: 24, dexterity: 1 } });

  for (let seed = 0; seed < 50; seed++) {
    const surveyor = heroValues(
      game.finish(sure(game.read({ career: "surveyor" }, pack)), pack, seededRandom(seed)),
      pack,
    );
    expect(surveyor.problems).toEqual([]);
    expect(levels(surveyor).Cartography).toBeGreaterThanOrEqual(1);
  }
});
