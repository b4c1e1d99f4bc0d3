import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { AGENT, anyCharacter, HERO, NOW, summaryOf } from "../../test/characters.ts";
import { sure } from "../../test/results.ts";
import { readCharacter } from "./character-file.ts";
import { characterText } from "./character-text.ts";
import { csv } from "./csv-out.ts";
import { importFile } from "./import.ts";
import { placedText } from "./place.ts";

const imported = async (text) => sure(await importFile({ name: "party.csv", text }, {}, NOW));
const read = async (text) => sure(await readCharacter({ name: "a.yaml", text }));

/** A row keeps neither the cost of creation, nor which of today's figures the game master once set. */
function today(subject) {
  const {
    points: _points,
    reminders: _reminders,
    overrules: _overrules,
    problems: _problems,
    ...values
  } = summaryOf(subject);
  const { name, concept, motive, ties, notes } = subject.dossier.choices;
  const gear = values.gear.map((item) => ({ kg: 0, ...item }));
  return { ...values, gear, name, concept, motive, ties, notes };
}

test("today's values round-trip, for a party of both games", () =>
  fc.assert(
    fc.asyncProperty(fc.array(anyCharacter, { minLength: 1, maxLength: 3 }), async (party) => {
      const { characters, problems, notes } = await imported(await csv(party));
      expect({ problems, notes }).toEqual({ problems: [], notes: [] });
      const saved = await Promise.all(characters.map(({ dossier }) => read(characterText(dossier))));
      expect(saved.map(today)).toEqual(party.map(today));
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 50) },
  ));

test("no cell runs as a formula, and Excel is told the encoding", () =>
  fc.assert(
    fc.asyncProperty(anyCharacter, async (subject) => {
      const text = await csv([subject]);
      expect(text).toMatch(/^\ufeff/);
      const cells = Papa.parse(text, { delimiter: "," }).data.flat();
      expect(cells.filter((cell) => /^\s*[-=+@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    }),
    { numRuns: 40 },
  ));

describe("what spreadsheets really save", async () => {
  const party = [await read(AGENT), await read(HERO)];
  const rows = Papa.parse(await csv(party), { skipEmptyLines: true }).data;
  const [head, ...body] = rows;
  const blank = head.map(() => "");
  const commas = (cell) => cell.replace(/(\d)\.(\d)/g, "$1,$2");
  test.each([
    [
      "semicolons and decimal commas",
      Papa.unparse(
        rows.map((row) => row.map(commas)),
        { delimiter: ";" },
      ),
    ],
    ["tabs", Papa.unparse(rows, { delimiter: "\t" })],
    ["Excel's line that names the separator", `sep=;\n${Papa.unparse(rows, { delimiter: ";" })}`],
    ["every cell in quotes", Papa.unparse(rows, { quotes: true, newline: "\n" })],
    ["capital headings", Papa.unparse([head.map((cell) => ` ${cell.toUpperCase()} `), ...body])],
    ["a title and empty rows", Papa.unparse([["The party, spring; 1983"], blank, head, blank, ...body, blank])],
    ["columns in another order", Papa.unparse(rows.map((row) => ["", ...row.toReversed(), ""]))],
    ["the headings repeated", Papa.unparse([head, body[0], head, body[1]])],
    [
      "two decimals on every figure",
      Papa.unparse(rows.map((row) => row.map((cell) => cell.replace(/^\d+$/, "$&.00")))),
    ],
  ])("%s", async (_, text) => {
    const { characters, problems, notes } = await imported(text);
    expect({ problems, notes }).toEqual({ problems: [], notes: [] });
    expect(characters.map(({ dossier }) => dossier)).toEqual(party.map(({ dossier }) => dossier));
  });
});

test("a bad row is named, and costs no other", async () => {
  const text = 'Name,Game,STR\nAda,bond,8\nBo,bond,high\nCy,chess,8\n"Di,bond,8\nEd,bond,8,9\nFlo,bond,9\n';
  const { characters, problems } = await imported(text);
  expect(characters.map(({ dossier }) => dossier.choices.name)).toEqual(["Ada", "Flo"]);
  expect(problems.map(placedText)).toEqual([
    expect.stringMatching(/^party.csv:3: Row 3 \(Bo\), under Strength: .*"high"/),
    expect.stringMatching(/^party.csv:4: Row 4 \(Cy\).*"chess"/),
    expect.stringMatching(/^party.csv:5: Row 5: A cell opens with a "/),
    expect.stringMatching(/^party.csv:6: Row 6 \(Ed\): It has 4 cells under 3 headings/),
  ]);
});

test("a sheet typed by hand may give each skill a column, and leave the game to its headings", async () => {
  const { characters, notes } = await imported(
    'Name,STR,END,EDU,Melee,Skills,Money,Player\nAda,8,10,12,1,Recon-2,"$9,500",Sam',
  );
  expect(summaryOf(characters[0])).toMatchObject({
    game: "2300ad",
    skills: [
      { name: "Melee", level: 1 },
      { name: "Recon", level: 2 },
    ],
    unarmedDpv: 0.3,
    money: 9500,
  });
  expect(notes).toEqual([expect.stringMatching(/"Player" was not carried/)]);
});

test("a derived figure that was typed over is worked out anew, and that is said", async () => {
  const { characters, notes } = await imported("Name,Game,Strength,Mass\nAda,2300ad,12,200");
  expect(summaryOf(characters[0]).massKg).toBe(86);
  expect(notes).toEqual([expect.stringMatching(/Mass/)]);
});

test("a remark or a row of totals makes no character, and a blank Game is guessed only where it cannot be wrong", async () => {
  const { characters, notes } = await imported("Name,Game,STR\nAda,bond,8\nBo,,9\nTotal,,17\nChecked in May\n");
  expect(characters.map(({ dossier }) => dossier.choices)).toMatchObject([
    { name: "Ada" },
    { name: "Bo", game: "bond" },
  ]);
  expect(notes).toEqual([expect.stringMatching(/^Rows 4 and 5 /)]);
  const mixed = await imported("Name,Game,STR\nAda,bond,8\nBo,,9\nCy,2300ad,9\n");
  expect(mixed.problems).toMatchObject([{ code: "no-game", line: 3 }]);
});
