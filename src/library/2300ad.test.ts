import { expect, test } from "vitest";
import { SOLDIER } from "../../test/heroes.ts";
import { act, generate, odds, RulesError, read, rules, sheet, write } from "./2300ad.ts";

test("a hero is made, played, written and read back, and no step changes the one before", async () => {
  const start = generate({ seed: 1, choices: SOLDIER });
  const awarded = act(start, { type: "award", points: 2 }).character;
  const { character, text } = act(awarded, { type: "spend", what: "Recon" });
  expect(text).toBe("Ilse bought Recon-3 for 1 experience");
  expect([start, awarded, character].map((hero) => sheet(hero).experience)).toEqual([0, 2, 1]);
  expect(await read(write(character))).toEqual(character);
  expect(await read(write(character, "json"))).toEqual(character);
  expect(act(character, { type: "task", skill: "Recon" }, { dice: [3] }).report).toMatchObject({
    total: 6,
    success: true,
  });
});

test("odds are exact, with a hero or without", () => {
  expect(JSON.stringify(odds({ level: 3 }))).toBe('{"success":"4/5","failure":"1/5"}');
  expect(String(odds({ skill: "Medical" }, generate({ choices: SOLDIER })).success)).toBe("1/10");
});

test("house rules come from the text of an overlay", async () => {
  const house = await rules("extends: 2300ad\ncool: { level: 8 }");
  const text = write(generate({ rules: house, choices: SOLDIER }));
  expect(text).toContain("rules: house-rules.yaml");
  expect(sheet(await read(text, { rules: house })).initiative).toBe(8);
});

test("what cannot be done throws a RulesError that says why, and where", async () => {
  await expect(read("game: 2300ad\ncareer: sailor")).rejects.toMatchObject({ fault: "input", problems: [{ line: 2 }] });
  await expect(read("game: bond")).rejects.toThrow("That is for bond, not 2300ad.");
  expect(() => act(generate(), { type: "spend", what: "Recon" })).toThrow(RulesError);
});
