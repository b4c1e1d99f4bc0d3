import { expect, test } from "vitest";
import { withAgent } from "../../../test/agents.ts";
import { motorPool } from "./catalogues.ts";
import { gadgetEffect, modificationEffect } from "./gear.ts";
import { PACKS } from "./pack.ts";
import { aidsFor, usualAids } from "./task.ts";

async function atQBranch() {
  const table = await withAgent();
  await table.act({ type: "award", points: 5000 });
  const draw = (what, modifications?) => table.act({ type: "spend", what, modifications });
  return { ...table, draw, carried: () => table.agent().gear.map(({ name }) => name) };
}

test.each([
  ["Smoke Cigars", undefined, 200],
  ["Rocket Pack", undefined, 500],
  ["DB5", undefined, 500],
  ["DB5", ["Oil Slick"], 750],
  ["DB5", ["oil slick", "Oil Slick", "Supercharger", "Ram Bumpers"], 850],
])("%s, with %o, costs %i", async (what, modifications, price) => {
  const { draw, agent } = await atQBranch();
  await draw(what, modifications);
  expect(agent().experience).toBe(5000 - price);
});

test("a loan goes back when the mission ends, one of each is lent, and only a vehicle is modified", async () => {
  const { draw, act, refusal, carried } = await atQBranch();
  await draw("Sword Cane");
  expect((await refusal({ type: "spend", what: "Sword Cane" })).code).toBe("already-held");
  expect((await refusal({ type: "spend", what: "Piton Belt", modifications: ["Oil Slick"] })).code).toBe(
    "not-a-vehicle",
  );
  expect((await refusal({ type: "spend", what: "On foot" })).code).toBe("unknown-name");
  expect((await act({ type: "award", mission: "partial" })).text).toContain("returning the Sword Cane");
  expect(carried()).toEqual(["Walther PPK"]);
});

test("a gadget is offered on the rolls that it helps, and runs out", async () => {
  const { draw, act, refusal, view } = await atQBranch();
  await draw("Second Face");
  await draw("Whisper-Soled Brogues");
  const offered = (skill) => aidsFor(view().characters.a, skill, view().pack).map(({ label }) => label);
  expect([offered("Disguise"), offered("Driving")]).toEqual([["Second Face", "Exhausted"], ["Exhausted"]]);
  // One with uses is never spent unasked.
  expect(["Disguise", "Stealth"].map((skill) => usualAids(view().characters.a, skill, view().pack))).toEqual([
    [],
    ["Whisper-Soled Brogues"],
  ]);
  const masked = { type: "task", skill: "Disguise", using: ["Second Face"] };
  expect((await act(masked)).report.successChance).toBe(99);
  expect((await refusal(masked)).code).toBe("used-up");
});

test("the GM's invention can be drawn and used, and cannot take a name in use", async () => {
  const { send, attempt, draw, act, seat } = await atQBranch();
  const invention = {
    type: "invent",
    name: "Nitro Flask",
    text: "Shake gently.",
    helps: { rolls: ["driving"], ease: 2 },
  };
  expect((await attempt(invention, { seat: await seat("Pat") })).ok).toBe(false);
  await send(invention);
  await draw("nitro flask");
  expect((await act({ type: "task", skill: "Driving", using: ["Nitro Flask"] })).report.successChance).toBe(112);
  for (const name of ["Nitro flask", "Stealth", "Fame", "Fiat 500"]) {
    expect((await attempt({ ...invention, name })).problems[0].code).toBe("name-taken");
  }
});

test.each(Object.keys(PACKS))(
  "%s: everything in the catalogue has words and an effect on something that exists",
  (name) => {
    const pack = PACKS[name]();
    const rolls = [...Object.keys(pack.skills.list), ...pack.abilities.forAll, "Strength", "Willpower", "Perception"];
    expect(Object.keys(pack.gadgets.list).length).toBeGreaterThanOrEqual(40);
    for (const gadget of Object.values(pack.gadgets.list)) {
      expect(gadgetEffect({ ...gadget, uses: undefined }, pack)).not.toBe("");
      expect(rolls).toEqual(expect.arrayContaining(gadget.helps?.rolls ?? []));
    }
    for (const fitting of Object.values(pack.modifications.list))
      expect(modificationEffect(fitting, pack)).not.toBe("");
    expect(Object.keys(pack.motorPool.remarks).sort()).toEqual(Object.keys(motorPool(pack)).sort());
  },
);
