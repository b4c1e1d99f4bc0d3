import fc from "fast-check";
import { expect, test } from "vitest";
import { AGENT, anyText, NOW } from "../../test/characters.ts";
import { sure } from "../../test/results.ts";
import { readCharacter } from "./character-file.ts";
import { withEntry, withoutLastEntry } from "./history-edit.ts";

const read = async (text) => sure(await readCharacter({ name: "a.yaml", text }));
const entry = (text) => ({ at: NOW.toISOString(), text, events: [{ type: "experience", points: 5, reason: text }] });

const LAYOUTS = [
  AGENT,
  AGENT.trimEnd(),
  `\ufeff${AGENT.replaceAll("\n", "\r\n")}`,
  `${AGENT}# the end\n`,
  `---\n${AGENT}...\n`,
  `${AGENT}notes: |\n  Two\n\n  paragraphs\n`,
  `${AGENT}notes: |\n  No last line break`,
  `${AGENT}notes: >+\n  Kept\n\n`,
  `${AGENT}notes:`,
  `\`\`\`yaml\n${AGENT}\`\`\`\n`,
  "game: bond\nHistory: # what happened\nname: Ada\n",
  "game: bond\nhistory:\n- at: 2027-01-01\n  text: Old # kept\n  events: []\n# about the name\nname: Ada\n",
  '{"game":"bond","name":"Ada"}',
  '{\n\t"game": "bond",\n\t"name": "Ada"\n}\n',
  '{\n  "game": "bond",\n  "history": [\n    {"at": "2027-01-01", "text": "Old", "events": []}\n  ]\n}\n',
  '[{"game":"bond"}]',
  "- game: bond\n  name: Ada\n",
];

test.each(LAYOUTS)("entries are added, and undoing them all gives back the very text: %#", (start) =>
  fc.assert(
    fc.asyncProperty(fc.array(anyText, { minLength: 1, maxLength: 3 }), async (texts) => {
      const before = await read(start);
      let file = before;
      for (const text of texts) file = await read(sure(withEntry(file.tree, entry(text))));
      expect(file.dossier).toEqual({ ...before.dossier, history: [...before.dossier.history, ...texts.map(entry)] });
      if (start.startsWith("{")) JSON.parse(file.tree.text);
      if (start.includes("\r\n")) expect(file.tree.text).not.toMatch(/[^\r]\n/);
      for (const _ of texts) file = await read(sure(withoutLastEntry(file.tree)));
      expect(file.tree.text).toBe(start);
    }),
    { numRuns: 4 },
  ),
);

test.each(["history: []", "history: null", "history:"])("%s takes a first entry", async (empty) => {
  const text = sure(withEntry((await read(`game: bond\n${empty}\nname: Ada # kept\n`)).tree, entry("First")));
  expect((await read(text)).dossier.history).toEqual([entry("First")]);
  expect(text).toMatch(/\nname: Ada # kept\n$/);
});

test("no entry takes a file past the size that can be read again", async () => {
  const { tree } = await read(`game: bond\n#${"x".repeat(2 * 1024 * 1024 - 50)}\n`);
  expect(withEntry(tree, entry("One more"))).toMatchObject({ problems: [{ code: "too-large" }] });
});
