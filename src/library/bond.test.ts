import { expect, test } from "vitest";
import { REPORTER } from "../../test/agents.ts";
import { act, generate, odds, RulesError, read, rules, sheet, write } from "./bond.ts";

test("odds are exact, with or without a character", async () => {
  const expected = { 1: "2/25", 2: "2/25", 3: "6/25", 4: "2/5", failure: "1/5" };
  const asText = (chances) => JSON.parse(JSON.stringify(chances));
  expect(asText(odds({ chance: 16 }))).toEqual(expected);
  expect(asText(odds({ skill: "driving" }, await read(JSON.stringify(REPORTER))))).toEqual(expected);
  expect(() => odds({ skill: "Driving" })).toThrow(RulesError);
});

test.each(["bond", "bond-1983", "classified"])("%s: a played agent is saved and read back unchanged", async (name) => {
  let agent = generate({ seed: 4, rules: await rules(name) });
  for (const command of [
    { type: "award", mission: "success" },
    { type: "spend", what: "Torture" },
  ]) {
    agent = act(agent, command).character;
  }
  agent = act(agent, { type: "task", skill: "First Aid" }, { dice: [1] }).character;
  const again = await read(write(await read(write(agent))));
  expect(again).toEqual(agent);
  expect(sheet(again)).toMatchObject({ legal: true, heroPoints: 5, experience: name === "classified" ? 775 : 650 });
});
