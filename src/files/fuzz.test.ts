import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AGENT, after, example, HERO, NOW, summaryOf } from "../../test/characters.ts";
import { CLASSIFIED_BACKUP } from "../../test/classified-backup.ts";
import { sure } from "../../test/results.ts";
import { seededRandom } from "../dice/random.ts";
import { readCharacter } from "./character-file.ts";
import { characterData, characterText } from "./character-text.ts";
import { FORMATS } from "./export.ts";
import { withEntry } from "./history-edit.ts";
import { importCode, importFile } from "./import.ts";
import { readPack } from "./pack-file.ts";

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const SLIPS = [
  ..."\n\t\r:-,;\"'[]{}#&*!|>?%\0\ufeff0",
  ": ",
  "- ",
  "  ",
  "---\n",
  "&a ",
  "*a",
  "<<",
  "null",
  "1e9",
  "__proto__",
  "constructor",
];
const ODD = [
  null,
  true,
  0,
  -1,
  0.5,
  1e300,
  "",
  " ",
  "x",
  "constructor",
  "x".repeat(300),
  [],
  [null],
  [[]],
  {},
  { toString: 1 },
];

/** A good text, with a few parts cut out, typed over or moved. */
const mistyped = (texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(12), fc.constantFrom("", ...SLIPS)), {
        minLength: 1,
        maxLength: 3,
      }),
    )
    .map(([start, slips]) =>
      slips.reduce(
        (text, [place, cut, slip]) =>
          text.slice(0, place % text.length) + slip + text.slice((place % text.length) + cut),
        start,
      ),
    );

const pathsIn = (data, path = []) =>
  typeof data === "object" && data
    ? Object.keys(data).flatMap((key) => [[...path, key], ...pathsIn(data[key], [...path, key])])
    : [];

/** Good data as JSON, with one value of the wrong kind or missing. */
const misshapen = (samples) =>
  fc.oneof(
    ...samples.map((data) =>
      fc
        .noBias(fc.tuple(fc.constantFrom(...pathsIn(data)), fc.constantFrom(undefined, ...ODD)))
        .map(([path, value]) => {
          const copy = structuredClone(data);
          path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
          return JSON.stringify(copy);
        }),
    ),
  );

function expectClear({ problems }) {
  expect(problems.length).toBeGreaterThan(0);
  for (const { message } of problems) expect(message).not.toMatch(/\[object |NaN|undefined|^$/);
}

/** Whatever is accepted must show, save and load again. */
async function expectUsable(subject) {
  const summary = summaryOf(subject);
  // JSON has no way to write a figure that is not finite.
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
  const saved = await readCharacter({ name: "b.yaml", text: characterText(subject.dossier) }, { pack: subject.pack });
  expect(summaryOf(sure(saved))).toEqual(summary);
  for (const format of ["csv", "foundry"]) await FORMATS[format].write([subject], {});
}

const read = async (text) => sure(await readCharacter({ name: "a.yaml", text }));
const veteran = after(await read(HERO), [
  { type: "award", points: 3 },
  { type: "spend", what: "Linguistics" },
  { type: "buy", item: "Tool kit" },
]);
const party = [await read(example("idris-vane")), veteran];
const characters = fc.oneof(
  mistyped([AGENT, HERO, ...party.map(({ dossier }) => characterText(dossier))]),
  misshapen(party.map(({ dossier }) => characterData(dossier))),
);

test("a damaged character file is read soundly or refused clearly", () =>
  fc.assert(
    fc.asyncProperty(characters, async (text) => {
      const file = await readCharacter({ name: "a.yaml", text }, { mayStandIn: true });
      if (!file.ok) return expectClear(file);
      await expectUsable(file.value);
      const longer = withEntry(file.value.tree, { at: NOW.toISOString(), text: "More", events: [] });
      if (!longer.ok) expectClear(longer);
    }),
    { numRuns: RUNS.numRuns * 2 },
  ));

test("so is a damaged import of any kind", async () => {
  const texts = await Promise.all(
    ["csv", "csv", "md"].map(async (format) => (await FORMATS[format].write(party, {})).content),
  );
  const actor = JSON.parse((await FORMATS.foundry.write(party, {})).content);
  const files = fc.record({
    name: fc.constantFrom("a", "a", "a.csv", "a.json"),
    text: fc.oneof(mistyped(texts), mistyped(texts), misshapen([CLASSIFIED_BACKUP, { ...actor, system: {} }])),
  });
  const property = fc.asyncProperty(files, async (file) => {
    const imported = await importFile(file, {}, NOW);
    if (!imported.ok) return expectClear(imported);
    if (imported.value.problems.length > 0) expectClear(imported.value);
    for (const subject of imported.value.characters) await expectUsable(subject);
  });
  await fc.assert(property, RUNS);
});

test("so is a damaged share link", () => {
  const packed = (text) => deflateSync(text).toString("base64url");
  const property = fc.asyncProperty(fc.oneof(characters.map(packed), mistyped([packed(AGENT)])), async (code) => {
    const shared = await importCode(code);
    return shared.ok ? expectUsable(shared.value.subject) : expectClear(shared);
  });
  return fc.assert(property, { numRuns: RUNS.numRuns / 2 });
});

test("a damaged pack is refused clearly, or can be played by", () => {
  const overlays = party.flatMap(({ pack }) =>
    Object.entries(pack).flatMap(([key, rule]) =>
      rule.title ? [{ extends: pack.id, id: "ours", game: pack.game, origin: "house", [key]: rule }] : [],
    ),
  );
  const typed =
    "extends: 2300ad\ntitle: Ours\ncool: { level: 7 }\nskills:\n  list:\n    Falconry: { aliases: [Hawks] }\n";
  const property = fc.asyncProperty(
    fc.oneof({ arbitrary: misshapen(overlays), weight: 4 }, mistyped([typed])),
    async (text) => {
      const rules = await readPack({ name: "ours.yaml", text });
      if (!rules.ok) return expectClear(rules);
      const { game, pack } = rules.value;
      const choices = game.finish(sure(game.read({ game: game.id }, pack)), pack, seededRandom(1));
      await expectUsable(
        after({ game, pack, dossier: { choices, history: [] } }, [{ type: "award", mission: "success" }]),
      );
    },
  );
  return fc.assert(property, RUNS);
});
