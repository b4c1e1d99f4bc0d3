import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { AGENT, HERO } from "../characters.ts";
import { folderWith, setpiece } from "./run.ts";

const DRAFT = "game: 2300ad\nname: Half made\ncharacteristics:\n  STR: 21\n";

/** A folder with an agent, a hero and a draft in it, and the CLI run there. */
function desk(files = {}) {
  const cwd = folderWith({ "agent.yaml": AGENT, "hero.yaml": HERO, "draft.yaml": DRAFT, ...files });
  const run = (line: string, env = {}) => setpiece(line.split(" "), { cwd, env });
  return {
    cwd,
    run,
    json: async (line: string) => (await run(`${line} --json`)).json,
    text: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

describe("new", () => {
  test.each(["bond --rules classified --rank special-agent", "2300ad --career ship-crew --method rolled"])(
    "%s is legal, and the same for the same seed",
    async (wish) => {
      const { run, json, text } = desk();
      const made = await json(`new ${wish} --quick --seed 7 -o new.yaml`);
      expect(await json(`new ${wish} --quick --seed 7`)).toEqual(made);
      expect(await run("sheet new.yaml --json")).toMatchObject({ code: 0, json: { name: made.name, legal: true } });
      expect(text("new.yaml")).toMatch(/^# yaml-language-server: \$schema=\S+character\.schema\.json\n/);
    },
  );

  test("--count gives an array, even of one", async () => {
    expect(await desk().json("new bond --quick --rank 00 --count 1")).toMatchObject([
      { format: 1, game: "bond", rank: "00" },
    ]);
  });

  test("replaces a file only with --force", async () => {
    const { run, text } = desk();
    expect(await run("new bond --quick -o hero.yaml")).toMatchObject({
      code: 2,
      err: expect.stringContaining("--force"),
    });
    expect(text("hero.yaml")).toBe(HERO);
    await run("new bond --quick -o hero.yaml --force");
    expect(text("hero.yaml")).toContain("game: bond");
  });

  test("finds a house pack from wherever the file is put", async () => {
    const { run, json } = desk({ "ours.yaml": "extends: 2300ad\ncool: { level: 9 }" });
    await run("new 2300ad --quick --rules ours.yaml -o deep/er/new.yaml");
    expect(await json("sheet deep/er/new.yaml")).toMatchObject({ legal: true, cool: 9 });
  });
});

describe("sheet", () => {
  test("gives each game's keys", async () => {
    const { json } = desk();
    expect(await json("sheet agent.yaml")).toMatchObject({
      ...{ game: "bond", name: "Marguerite Okoro", legal: true, problems: [], experience: 0, rank: "rookie" },
      ...{ characteristics: { dexterity: 11 }, speed: 2, damageClass: "A", heroPoints: 3, wound: "none" },
      skills: expect.arrayContaining([{ name: "Driving", level: 9, chance: 19 }]),
    });
    expect(await json("sheet hero.yaml")).toMatchObject({
      ...{ massKg: 77, consciousnessLevel: 3, lifeLevel: 7, cool: 6, initiative: 6, carryKg: 36, encumbered: false },
      ...{ languages: ["Spanish", "French"], shock: 0, stun: 0, state: "up" },
    });
  });

  test("shows a draft with the line of each problem, and exits with 1", async () => {
    const { run } = desk();
    expect(await run("sheet draft.yaml")).toMatchObject({
      code: 1,
      out: expect.stringMatching(/Strength is 21.*draft\.yaml:4/s),
    });
  });

  test("opens a character whose pack is missing, and changes nothing by the wrong rules", async () => {
    const { run } = desk({ "lost.yaml": `${HERO}rules: gone.yaml\n` });
    expect(await run("sheet lost.yaml --json")).toMatchObject({
      code: 1,
      json: { name: "Anouk Reyes", problems: [{ code: "no-pack", message: expect.stringContaining("gone.yaml") }] },
    });
    expect((await run("award lost.yaml --points 1")).code).toBe(2);
  });

  test("has colour only when it is wanted, and obeys nothing in a name", async () => {
    const { run } = desk({ "odd.yaml": AGENT.replace("Marguerite Okoro", '"\\e[2J\\u202e"') });
    expect((await run("sheet odd.yaml", { FORCE_COLOR: "1" })).out).toMatch(/^.\[1m\ufffd\[2J\ufffd/);
    expect((await run("sheet odd.yaml", { FORCE_COLOR: "1", NO_COLOR: "1" })).out).not.toContain("\x1b");
  });
});

describe("task", () => {
  test.each([
    [
      "agent.yaml fire combat --ease 4 --modifier -1 --dice 45",
      { successChance: 45, roll: 45, quality: 4, success: true },
    ],
    ["agent.yaml DEX --dice 00", { successChance: 55, roll: 100, quality: null, success: false }],
    ["bond --chance 15 --ease 1/2 --dice 1", { successChance: 7, quality: 1 }],
    ["bond --success-chance 60 --odds", { odds: { 1: "3/50", 2: "3/50", 3: "9/50", 4: "3/10", failure: "2/5" } }],
    [
      "hero.yaml forgery --difficulty difficult --modifier 2 --dice 7",
      { target: 10, roll: 7, total: 10, success: true },
    ],
    ["draft.yaml melee --dice 10", { target: 14, total: 14, success: true }],
    ["2300ad --level 9 --odds", { odds: { success: "9/10", failure: "1/10" } }],
  ])("%s", async (line, json) => {
    expect(await desk().run(`task ${line} --json`)).toMatchObject({ code: 0, json });
  });

  test("changes the file only with --record, which counts the Hero Points", async () => {
    const { run, json, text } = desk();
    expect(await json("task agent.yaml driving --dice 99 --hero 2")).toMatchObject({ quality: 3 });
    await run("task agent.yaml driving --odds --record");
    expect(text("agent.yaml")).toBe(AGENT);
    await run("task agent.yaml driving --dice 99 --hero 2 --record");
    expect((await json("sheet agent.yaml")).heroPoints).toBe(1);
    await run("task agent.yaml driving --dice 1 --record");
    expect((await json("sheet agent.yaml")).heroPoints).toBe(2);
  });
});

test("an agent earns, spends and undoes, and the file is as it was typed", async () => {
  const { run, json, text } = desk();
  expect(await json("award agent.yaml --points 500")).toMatchObject({ experience: 500 });
  const raised = await json("spend agent.yaml fire combat");
  expect(raised).toMatchObject({
    experience: 320,
    skills: expect.arrayContaining([{ name: "Fire Combat", level: 6, chance: 16 }]),
  });
  expect(await run("spend agent.yaml fire-combat")).toMatchObject({
    code: 1,
    err: expect.stringContaining("already risen"),
  });
  expect(text("agent.yaml").slice(0, AGENT.length)).toBe(AGENT);
  expect((await json("log agent.yaml")).entries.map(({ text }) => text)).toEqual([
    expect.stringContaining("500"),
    expect.stringContaining("Fire Combat to 6"),
  ]);
  expect((await json("undo agent.yaml")).experience).toBe(500);
  await run("undo agent.yaml");
  expect(text("agent.yaml")).toBe(AGENT);
  expect((await run("undo agent.yaml")).code).toBe(1);
});

test("a hero's level of Linguistics costs 1 in play, and brings a language", async () => {
  const { run, json } = desk();
  await run("award hero.yaml --points 1");
  expect(await json("spend hero.yaml linguistics --language Welsh")).toMatchObject({
    experience: 0,
    languages: ["Spanish", "French", "Welsh"],
  });
});

test("a party goes through a spreadsheet, and a bad row costs only itself", async () => {
  const { run, json, text } = desk();
  expect(await run("export agent.yaml hero.yaml --to csv -o party.csv")).toMatchObject({
    code: 0,
    out: "",
    err: expect.stringContaining("history stays behind"),
  });
  const other = desk({ "party.csv": `${text("party.csv")}Nobody,chess\r\n` });
  expect(await other.run("import party.csv -o in")).toMatchObject({
    code: 2,
    err: expect.stringMatching(/party\.csv:4 .*Nobody/),
  });
  expect(readdirSync(join(other.cwd, "in"))).toEqual(["anouk-reyes.yaml", "marguerite-okoro.yaml"]);
  expect(await other.json("sheet in/anouk-reyes.yaml")).toEqual(await json("sheet hero.yaml"));
});

test("Foundry takes a file for each character", async () => {
  expect((await desk().json("export agent.yaml hero.yaml --to foundry -o actors")).files).toEqual([
    join("actors", "marguerite-okoro.foundry.json"),
    join("actors", "anouk-reyes.foundry.json"),
  ]);
});

test("rules prints a pack with its overlays applied", async () => {
  const { json, run } = desk({ "ours.yaml": "extends: 2300ad\ncool: { level: 9 }" });
  expect((await run("rules ours.yaml")).out).toMatch(
    /What it changes in 2300AD.*\nCoolness Under Fire, Level: 6 → 9\n/,
  );
  expect(await json("rules ours.yaml")).toMatchObject({
    game: "2300ad",
    cool: { level: 9, origin: "house" },
    task: { sides: 10 },
  });
});

test.each([
  [1, "award draft.yaml --mission success", /still a draft/],
  [1, "spend hero.yaml recon", /experience/],
  [2, "sheet gone.yaml", /gone\.yaml .*no such file/],
  [2, "shet agent.yaml", /Did you mean sheet/],
  [2, "new bond", /Add --quick/],
  [2, "new bond --quick --career ship-crew", /--career is no option for bond/],
  [2, "task agent.yaml drivng", /Did you mean "Driving"/],
  [2, "task agent.yaml driving --dice 150", /no face 150/],
  [2, "task hero.yaml recon --dice 3,4", /2 faces/],
  [2, "task hero.yaml recon --ease 4", /--ease is no option for 2300ad/],
  [2, "export agent.yaml --to docx", /no format "docx"/],
])("exits with %i for %s, and says why on standard error", async (code, line, message) => {
  expect(await desk().run(line)).toMatchObject({ code, out: "", err: expect.stringMatching(message) });
});
