import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { anyCharacter } from "../../test/characters.ts";
import { sure } from "../../test/results.ts";
import { readCharacter } from "./character-file.ts";
import { characterData } from "./character-text.ts";
import { characterSchema, packSchema } from "./json-schema.ts";
import { findPack, readPack } from "./pack-file.ts";

const ajv = new Ajv({ strict: false, code: { optimize: false }, inlineRefs: false });
const isCharacter = ajv.compile(await characterSchema());
const isPack = ajv.compile(await packSchema());

test("every character that Setpiece writes fits the schema", () =>
  fc.assert(
    fc.property(anyCharacter, ({ dossier }) => isCharacter(characterData(dossier))),
    { numRuns: 40 },
  ));

test.each(readdirSync("examples").filter((name) => name.endsWith(".yaml")))("%s fits it", (name) => {
  const data = parse(readFileSync(`examples/${name}`, "utf8"));
  expect(("extends" in data ? isPack : isCharacter)(data)).toBe(true);
});

test.each([
  [true, "game: bond\nrank: 00\nName: 007\nskills: { fire-combat: 2, Hand-to-Hand: 1 }\nweaknesses: [Fear of Geese]"],
  [true, "game: 2300\ncharacteristics: { STR: 3, dexterity: 4 }\ngear: [Tool kit, { name: Rope, kg: 1 }]"],
  [true, "game: bond\nrules: classified\nskills: { Language (Welsh): 2 }"],
  [false, "game: bond\nskils: {}"],
  [false, "game: bond\nskills: { Drivng: 1 }"],
  [false, "game: bond\ncharacteristics: { Dexterity: high }"],
  [false, "game: bond\ncareer: ship-crew"],
  [false, "game: 2300ad\ngear: [Jetpack]"],
  [false, "game: chess"],
])("the schema and the reader agree on %s for %j", async (isGood, text) => {
  expect([isCharacter(parse(text)), (await readCharacter({ name: "a", text })).ok]).toEqual([isGood, isGood]);
});

test("house rules leave names open, unless the schema is made for them", async () => {
  const rules = sure(
    await readPack({ name: "ours.yaml", text: "extends: 2300ad\nskills: { list: { Falconry: {} } }" }),
  );
  const isOurs = ajv.compile(await characterSchema(rules));
  const trained = (skill) => ({ game: "2300ad", rules: "ours.yaml", training: { [skill]: 1 } });
  expect([isCharacter(trained("Juggling")), isOurs(trained("Falconry")), isOurs(trained("Juggling"))]).toEqual([
    true,
    true,
    false,
  ]);
});

test("the packs' schema takes whole packs and overlays, and no wrong key or figure", async () => {
  for (const name of ["bond", "classified", "2300ad"]) expect(isPack(sure(await findPack(name)).pack)).toBe(true);
  const overlays = [
    { cool: { level: 7 }, gear: { list: { "Tool kit": null } } },
    { cool: { level: "high" } },
    { col: {} },
  ];
  expect(overlays.map((overlay) => isPack({ extends: "2300ad", ...overlay }))).toEqual([true, false, false]);
});
