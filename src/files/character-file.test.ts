import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AGENT, anyCharacter, HERO, summaryOf } from "../../test/characters.ts";
import { sure } from "../../test/results.ts";
import { readCharacter } from "./character-file.ts";
import { characterText } from "./character-text.ts";
import { placedText } from "./place.ts";

const read = (text, source = {}) => readCharacter({ name: "a.yaml", text }, source);
const sheet = async (text) => summaryOf(sure(await read(text)));

async function complaint(text) {
  const result = await read(text);
  expect(result).toMatchObject({ ok: false, fault: "input" });
  return result.problems.map(placedText).join("\n");
}

test("saving and loading changes nothing, in YAML or JSON", () =>
  fc.assert(
    fc.asyncProperty(anyCharacter, fc.constantFrom("yaml", "json"), async ({ dossier }, syntax) => {
      const loaded = sure(await read(characterText(dossier, syntax))).dossier;
      expect(loaded).toEqual(dossier);
      expect(characterText(loaded, syntax)).toBe(characterText(dossier, syntax));
    }),
    { numRuns: 60 },
  ));

describe("a file as people type it", () => {
  test.each([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["capital keys", (text) => text.replace(/^\w+:/gm, (key) => key.toUpperCase())],
    [
      "small letters and hyphens in names",
      (text) => text.replace(/Fire Combat|Security Systems/, (name) => name.toLowerCase().replace(" ", "-")),
    ],
    ["a document mark", (text) => `---\n${text}...\n`],
    ["a chat's code fence", (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
    ["spaces that do not break", (text) => text.replace(/^ +|(?<=:) /gm, (gap) => "\u00a0".repeat(gap.length))],
    ["an indent throughout", (text) => text.replace(/^/gm, "  ")],
    ["spaces at the ends of lines", (text) => text.replaceAll("\n", "  \n")],
    ["levels as a list", (text) => text.replace(/^ {2}(?=[A-Z][\w ]+: \d)/gm, "  - ")],
    ["levels in quotes", (text) => text.replace(/: (\d)$/gm, ': "$1"')],
    ["keys left empty", (text) => `${text}notes:\nhistory:\nrules:\n`],
  ])("with %s reads as a clean one", async (_, retyped) => {
    for (const text of [AGENT, HERO]) {
      expect(retyped(text)).not.toBe(text);
      expect(await sheet(retyped(text))).toEqual(await sheet(text));
    }
  });

  test.each(["007", "No", "1e3", "0x1F", "12:30", "2027-01-08", "1.50"])("keeps the name %s", async (name) => {
    expect((await sheet(`game: bond\nname: ${name}`)).name).toBe(name);
  });

  test("rank: 00 is the top rank, and so is the 0 that other tools make of it", async () => {
    expect(await sheet("game: bond\nrank: 00")).toMatchObject({ rank: "00", points: { budget: 9000 } });
    expect(await sheet('{"game": "bond", "rank": 0}')).toMatchObject({ rank: "00" });
  });

  test.each([`6’1”`, "6 ft 1 in", "185 cm", "1,85 m"])("reads the height %s as 6'1\"", async (height) => {
    expect(await sheet(`game: bond\nheight: ${height}`)).toEqual(await sheet(`game: bond\nheight: 6'1"`));
  });

  test.each(["84 kg", "13 st 3 lb"])("reads the weight %s as 185 lb", async (weight) => {
    expect(await sheet(`game: bond\nweight: ${weight}`)).toEqual(await sheet("game: bond\nweight: 185 lb"));
  });

  test("may list names with no brackets, or say none", async () => {
    expect(await sheet("game: bond\nweaknesses: Greed, Superstition\ngear: none")).toMatchObject({
      weaknesses: ["Greed", "Superstition"],
      gear: [],
    });
    const hero = await sheet("game: 2300ad\ngear: Tool kit; Helmet\nlanguages:\n  extra: Tamil, Welsh");
    expect(hero).toMatchObject({ loadKg: 5.5, languages: expect.arrayContaining(["Tamil", "Welsh"]) });
  });

  test("may give notes as a list, a weight with an exponent, and a comment straight after a #", async () => {
    const { choices } = sure(
      await read("game: 2300ad #new\nnotes: [Tall, Quiet]\ngear: [{ name: Pin, kg: 5E-03 }]"),
    ).dossier;
    expect(choices).toMatchObject({ notes: "Tall\nQuiet", gear: [{ name: "Pin", kg: 0.005 }] });
  });

  test("may close a list under its key", async () => {
    expect((await sheet("game: 2300ad\ngear: [\n  Tool kit,\n]\n")).loadKg).toBe(5);
  });
});

test.each([
  ["game: bond\ncharacteristics:\n  STR: 8\n  Dexterity: high", /^a.yaml:4: Dexterity must be a whole number.*"high"/],
  ["game: 2300ad\nbackground:\n  Swim: 1\n  swimming: 1", /twice.*line 3 and line 4/],
  ["game: bond\nname: A\nname: B", /twice.*line 2 and line 3/],
  ["game: bond\nskils:\n  Driving: 1", /^a.yaml:2: .*Did you mean "skills"/],
  ["game: bond\nskills:\n  Drivng: 1", /^a.yaml:3: .*Did you mean "Driving"/],
  ["game: bond\nskills:\n  Driving: -1", /^a.yaml:3: Driving must be a whole number/],
  ["game: bond\nskills:\n  Driving: 1.5", /^a.yaml:3: Driving must be a whole number/],
  ["game: bond\nskills:\n  Driving: 1e9", /^a.yaml:3: Driving must be a whole number/],
  ["game: bond\n__proto__:\n  npc: true", /^a.yaml:2: .*__proto__/],
  ["game: bond\nskills:\n  constructor: 1", /^a.yaml:3: There is no skill "constructor"/],
  ["game: bond\nrules: clasified", /^a.yaml:2: .*Did you mean "classified"/],
  ["game: bond\nskills:\n\tDriving: 1", /^a.yaml:3: .*tab/],
  ["game: bond\nconcept: A spy: retired\nname: A", /^a.yaml:2: .*quotes/],
  ["game: bond\nname:Ada\nrank: agent", /^a.yaml:2: .*space after its colon/],
  ['game: bond\nname: "Ada\nrank: agent', /^a.yaml:2: .*quote that is not closed/],
  ["game: bond\nweight: 84", /^a.yaml:2: .*with its unit/],
  ["game: bond\nhistory:\n  - { at: 2027-01-08, text: A, events: [{ type: luck }] }", /^a.yaml:3: /],
  ["format: 2\ngame: bond\nwings: 2", /^a.yaml:1: .*later Setpiece[^\n]*$/],
  ['// Ada\n{\n"game": "bond"}', /^a.yaml:1: A comment/],
  ["game: bond\nnotes: Lives in room #4 at the Ritz", /^a.yaml:2: .*# as the start of a comment/],
  ["game: bond\nname: &Co Ltd", /^a.yaml:2: .*leading &/],
  ["game: bond\nconcept: !Kung tracker", /^a.yaml:2: .*leading !/],
  ["game: bond\ngear: [{ name: Rope, kg: 1,5 }]", /^a.yaml:2: .*with a point/],
  ["game: classified", /^a.yaml:1: .*"game: bond" and "rules: classified"/],
  ["name: Ada", /game: bond/],
  ["", /empty/],
  ["game: bond\n---\ngame: bond", /^a.yaml:3: .*2 characters/],
])("refuses %j with its line and cause", async (text, message) => {
  expect(await complaint(text)).toMatch(message);
});

test("every unreadable value is reported at once", async () => {
  expect((await complaint("game: bond\nrank: spy\nheight: tall\nsex: 3")).match(/^a.yaml:\d/gm)).toEqual([
    "a.yaml:2",
    "a.yaml:3",
    "a.yaml:4",
  ]);
});

test("input without end is refused at its limit", async () => {
  const aliases = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`);
  expect(await complaint(`game: bond\na0: &a0 [x]\n${aliases.join("\n")}`)).toMatch(/aliases expand too far/);
  expect(await complaint(`game: bond\nnotes: ${"[".repeat(100_000)}`)).toMatch(/32 levels/);
  expect(await complaint(`game: bond\nnotes: ${"é".repeat(1_100_000)}`)).toMatch(/2 MB/);
});

test("a character whose pack is missing opens by the built-in pack that fits it best", async () => {
  const text =
    "game: bond\nrules: ours.yaml\nability: Diving\nskills: { Driving: 3, Juggling: 2 }\ngear: [Cane, Walther PPK, Hat]";
  expect(await complaint(text)).toMatch(/^a.yaml:2: .*ours\.yaml/);
  const { pack, dossier, standIn } = sure(await read(text, { mayStandIn: true }));
  expect(pack.id).toBe("classified");
  expect(dossier.choices).toMatchObject({ skills: { Driving: 3 }, gear: ["Walther PPK"] });
  expect(standIn.leftOut).toEqual(["skills Juggling: 2", "gear: Cane", "gear: Hat"]);
});
