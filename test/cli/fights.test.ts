import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SPY, TROOPER } from "../fights.ts";
import { folderWith, setpiece } from "./run.ts";

const file = (game, name, keys) => JSON.stringify({ game, name, ...keys });

function folder(more = {}) {
  const cwd = folderWith({
    "spy.json": file("bond", "Spy", SPY),
    "guard.json": file("bond", "Guard", { ...SPY, npc: true }),
    "trooper.json": file("2300ad", "Trooper", TROOPER),
    "pirate.json": file("2300ad", "Pirate", { ...TROOPER, npc: true, gear: ["Helmet"] }),
    ...more,
  });
  return {
    run: (line: string) => setpiece([...line.split(" "), "--json"], { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("a Bond attack shows its odds, wounds the target alone, and is undone", async () => {
  const { run, read } = folder();
  const before = [read("spy.json"), read("guard.json")];
  // Success Chance 120 and class F: 12 faces incapacitate, 12 give a heavy wound, 36 a medium, and 98 jams.
  expect((await run("attack spy.json guard.json --weapon ppk --range close --modifier -1 --odds")).json).toMatchObject({
    hit: "97/100",
    stun: "0/1",
    odds: { none: "3/100", light: "37/100", medium: "9/25", heavy: "3/25", incapacitated: "3/25", killed: "0/1" },
  });
  expect([read("spy.json"), read("guard.json")]).toEqual(before);
  const { json } = await run("attack spy.json guard.json --weapon uzi --burst --dice 10");
  expect(json).toMatchObject({ hit: true, target: { name: "Guard", wound: "killed" } });
  expect(read("spy.json")).toBe(before[0]);
  expect((await run("undo guard.json")).json.wound).toBe("none");
});

test("a 2300AD attack is unblocked, and --fast rolls one die", async () => {
  const { run } = folder();
  const [odds, struck] = await Promise.all([
    run("attack trooper.json pirate.json --weapon assault-rifle --odds"),
    run("attack pirate.json trooper.json --weapon unarmed --fast --dice 4"),
  ]);
  expect(odds.json).toMatchObject({ hit: "4/5", odds: { up: "19/25", unconscious: "4/25", dead: "2/25" } });
  expect(struck.json).toMatchObject({ hit: true, target: { shock: 0, stun: 2, state: "up" } });
});

test("wounds add up and heal, in both games", async () => {
  const { run } = folder();
  async function after(lines: string[], read: (sheet) => unknown) {
    const seen = [];
    for (const line of lines) seen.push(read((await run(line)).json));
    return seen;
  }
  const [bond, ad] = await Promise.all([
    after(
      ["hurt spy.json --wound LW", "hurt spy.json --fall 30", "heal spy.json --days 7 --dice 99", "heal spy.json"],
      ({ wound }) => wound,
    ),
    after(["hurt trooper.json --shock 3 --stun 1", "heal trooper.json --days 7"], ({ shock, stun, state }) => [
      shock,
      stun,
      state,
    ]),
  ]);
  expect(bond).toEqual(["light", "heavy", "medium", "none"]);
  expect(ad).toEqual([
    [3, 1, "unconscious"],
    [2, 0, "up"],
  ]);
});

test("a forecast repeats for a seed, and gives its margin", async () => {
  const { run } = folder();
  const line = "forecast spy.json --against guard.json guard.json --fights 2000 --seed 3";
  const [{ json }, again] = await Promise.all([run(line), run(line)]);
  expect(again.json).toEqual(json);
  expect(json.win + json.draw + json.loss).toBeCloseTo(1);
  expect(json.win + json.margin).toBeLessThan(0.5);
});

test("a target's house armour counts, though the attacker's file has no house rules", async () => {
  const { run } = folder({
    "house.yaml":
      "extends: 2300ad\narmour: { list: { Shell: { covers: [lower torso], av: 9, kg: 1, initiative: 0, price: 1 } } }",
    "crab.json": file("2300ad", "Crab", { ...TROOPER, npc: true, rules: "house.yaml", gear: ["Shell"] }),
  });
  expect((await run("attack trooper.json crab.json --weapon assault-rifle --fast --odds")).json.odds.up).toBe("1/1");
});

test.each([
  ["attack spy.json pirate.json --weapon ppk", 2, "another game"],
  ["attack spy.json guard.json --weapon walter", 2, 'Did you mean "Walther'],
  ["attack spy.json guard.json --weapon ppk --fast", 2, "--fast is no option for bond"],
  ["attack spy.json guard.json --weapon ppk --burst", 1, "cannot fire a burst"],
  ["attack spy.json guard.json --weapon ppk --dice 99,1", 2, "only 1 die was rolled"],
  ["hurt pirate.json", 2, "Give --shock N"],
])("%s exits %i, and changes nothing", async (line, code, message) => {
  const { run, read } = folder();
  const before = [read("guard.json"), read("pirate.json")];
  expect(await run(line)).toMatchObject({ code, err: expect.stringContaining(message) });
  expect([read("guard.json"), read("pirate.json")]).toEqual(before);
});
