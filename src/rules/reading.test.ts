import { expect, test } from "vitest";
import { COMMON_KEYS, readCommon, readGear } from "./common-keys.ts";
import { reading, readKeys, readLevels } from "./reading.ts";

const SKILLS = { Swimming: { aliases: ["Swim"] }, "First Aid": {} };
const KEYS = [...COMMON_KEYS, "skills", "gear"];

const read = (data) =>
  reading(data, (root) => {
    const keys = readKeys(root, KEYS);
    const gear = readGear(keys.gear, ["Tool kit"]);
    return { ...readCommon(keys, "test"), skills: readLevels(keys.skills, SKILLS, "skill"), gear };
  });

test("keys, names and scalars are read as people type them, and reading again changes nothing", () => {
  const { value } = read({
    NAME: 7,
    Npc: "No",
    ties: "A sister",
    notes: null,
    Skills: [{ "first-aid": "2" }, { swim: 1 }],
    gear: ["toolkit", { Name: "Fuses", KG: "0,5 kg", count: "3" }, null],
  });
  expect(value).toStrictEqual({
    game: "test",
    name: "7",
    ties: ["A sister"],
    skills: { "First Aid": 2, Swimming: 1 },
    gear: ["Tool kit", { name: "Fuses", kg: 0.5, count: 3 }],
  });
  expect(read(value).value).toStrictEqual(value);
});

test("every fault is reported at once, at the path as typed", () => {
  const { problems } = read({ Consept: "x", Skills: { Swim: 1, swimming: 2, Frist_Aid: 1 }, gear: "Tolkit" });
  expect(problems).toMatchObject([
    { code: "unknown-key", path: ["Consept"], message: expect.stringContaining('"concept"') },
    { code: "unknown-name", path: ["gear"], message: expect.stringContaining('"Tool kit"') },
    { code: "duplicate", path: ["Skills", "swimming"], also: [["Skills", "Swim"]] },
    { code: "unknown-name", path: ["Skills", "Frist_Aid"], message: expect.stringContaining('"First Aid"') },
  ]);
});

test.each([-1, 1.5, 1e9, "1e9", "high", true, [1], Number.NaN])("a level of %s is refused", (level) => {
  expect(read({ skills: { Swim: level } }).problems).toMatchObject([{ code: "bad-value", path: ["skills", "Swim"] }]);
});

test("a key __proto__ is unknown, and a list is no character", () => {
  expect(read(JSON.parse('{"__proto__": {"npc": true}}')).problems).toMatchObject([{ code: "unknown-key" }]);
  expect(read(["name"]).problems).toMatchObject([{ code: "bad-value", path: [] }]);
});
