import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { AGENT, anyCharacter, HERO, NOW } from "../../test/characters.ts";
import { pagesOf } from "../../test/pdf.ts";
import { sure } from "../../test/results.ts";
import { readCharacter } from "./character-file.ts";
import { exportName, FORMATS } from "./export.ts";
import { distinctStems } from "./file-name.ts";
import { importCode, importFile } from "./import.ts";
import { readPack } from "./pack-file.ts";
import { shareCode } from "./share-code.ts";

const read = async (text, source = {}) => sure(await readCharacter({ name: "a.yaml", text }, source));
const named = (name, text = AGENT) => read(text.replace(/^name: .*/m, `name: ${JSON.stringify(name)}`));

async function written(format, ...subjects) {
  const { content } = await FORMATS[format].write(subjects, {});
  return typeof content === "string" ? content : (await pagesOf(content)).map(({ text }) => text).join(" ");
}

test.each(["yaml", "json", "md", "foundry"])("%s gives back the very characters, history and all", (format) =>
  fc.assert(
    fc.asyncProperty(
      fc.array(anyCharacter, { minLength: 1, maxLength: FORMATS[format].isSingle ? 1 : 2 }),
      async (party) => {
        const file = { name: exportName(party, "party", FORMATS[format]), text: await written(format, ...party) };
        const { characters, problems } = sure(await importFile(file, {}, NOW));
        expect(problems).toEqual([]);
        expect(characters.map(({ dossier }) => dossier)).toEqual(party.map(({ dossier }) => dossier));
      },
    ),
    { numRuns: 15 },
  ),
);

test("a share link gives back the very character", () =>
  fc.assert(
    fc.asyncProperty(anyCharacter, async ({ dossier }) => {
      const text = `https://example.org/setpiece/#/share/${await shareCode(dossier)}\n`;
      expect(sure(await importFile({ name: "link.txt", text }, {}, NOW)).characters[0].dossier).toEqual(dossier);
    }),
    { numRuns: 15 },
  ));

test("a link that was cut short, or unpacks without end, is refused", async () => {
  const code = await shareCode((await read(AGENT)).dossier);
  expect(await importCode(code.slice(0, -9))).toMatchObject({ problems: [{ code: "damaged" }] });
  const endless = deflateSync(Buffer.alloc(20e6, " ")).toString("base64url");
  expect(await importCode(endless)).toMatchObject({ problems: [{ code: "too-large" }] });
});

test.each(["yaml", "json", "md", "csv", "foundry"])("%s keeps a name of three scripts whole", async (format) => {
  expect(await written(format, await named("Źrebię Ирина 虎"))).toContain("Źrebię Ирина 虎");
});

test.each(["pdf", "cards"])("%s prints what it can of that name, and names the glyph that it lacks", async (format) => {
  const subject = await named("Źrebię Ирина 虎");
  expect(await written(format, subject)).toContain("Źrebię Ирина ?");
  expect((await FORMATS[format].write([subject], {})).notes).toEqual([expect.stringContaining("虎 (U+864E)")]);
});

test.each(Object.values(FORMATS))("that name makes a usable name for a .$ending file", async (format) => {
  expect(exportName([await named("Źrebię Ирина 虎")], "", format)).toBe(`źrebię-ирина-虎.${format.ending}`);
});

test("no name leads out of its folder, names a device or takes another's file", () => {
  expect(["../../x", "X", "x 2", "CON", "?!", ""].map(distinctStems())).toEqual([
    "x",
    "x-2",
    "x-2-2",
    "con-file",
    "unnamed",
    "unnamed-2",
  ]);
});

test.each(Object.keys(FORMATS))("%s holds a house-rule skill and weapon", async (format) => {
  const text = `extends: 2300ad
skills: { list: { Falconry: {} } }
weapons: { list: { Sling: { skill: Melee, dpv: 0.1, kg: 0.1, price: 5 } } }`;
  const { pack } = sure(await readPack({ name: "ours.yaml", text }));
  const subject = await read("game: 2300ad\nrules: ours.yaml\ntraining: { Falconry: 1 }\ngear: [Sling]", { pack });
  expect(await written(format, subject)).toMatch(/Falconry[\s\S]*Sling|Sling[\s\S]*Falconry/);
});

test("a character whose house rules are missing arrives with what they added kept in its notes", async () => {
  const text = "game: 2300ad\nrules: ours.yaml\ncareer: journalist\nnotes: Tall";
  const { characters, notes } = sure(await importFile({ name: "a.yaml", text }, {}, NOW));
  expect(characters[0].dossier.choices.notes).toBe("Tall\nUnder ours.yaml, career: journalist");
  expect(characters[0].dossier.choices.rules).toBeUndefined();
  expect(notes).toEqual([expect.stringMatching(/"ours.yaml" are missing.*career: journalist/)]);
});

test("Markdown's front matter is flat, and keeps 007 as text", async () => {
  const properties = parse(/^---\n(.*?)\n---\n/s.exec(await written("md", await named("007")))[1]);
  expect(properties).toMatchObject({
    name: "007",
    aliases: ["007"],
    "bond-dexterity": 11,
    tags: ["setpiece", "setpiece/bond"],
  });
  expect(
    Object.values(properties)
      .flat()
      .filter((value) => typeof value === "object"),
  ).toEqual([]);
});

test("a name is text in Markdown, and never a tag, link or table cell", async () => {
  const page = await written("md", await named("<b>x</b> [[y]] | #z"));
  expect(page).toContain("# \\<b\\>x\\</b\\> \\[\\[y\\]\\] \\| \\#z\n");
  expect(page).not.toMatch(/<b>|\[\[/);
});

test("a Foundry actor has a formula for each skill, in groups that the system knows", async () => {
  const [agent, hero] = await Promise.all(
    [AGENT, HERO].map(async (text) => JSON.parse(await written("foundry", await read(text)))),
  );
  // Driving is (Perception 10 + Dexterity 11) ÷ 2 + level 9 = 19, at Ease Factor 5.
  expect(agent.system.attributes.rolls.driving).toMatchObject({
    value: "1d100cs<=95",
    dtype: "Formula",
    group: "rolls",
  });
  expect(hero.system.attributes.rolls.forgery.value).toBe("1d10 + 1");
  for (const { type, prototypeToken, name, system } of [agent, hero]) {
    expect([type, prototypeToken.name]).toEqual(["character", name]);
    expect(Object.keys(system.attributes)).toEqual(Object.keys(system.groups));
    for (const [group, members] of Object.entries(system.attributes)) {
      for (const [key, member] of Object.entries(members))
        expect([/^\w+$/.test(key), member.group]).toEqual([true, group]);
    }
  }
});

test("notes are text in a Foundry biography, and never a tag, roll or macro", async () => {
  const subject = await read(`${AGENT}notes: "<img src=x> [[1d6]] @Macro[a]"`);
  expect(JSON.parse(await written("foundry", subject)).system.biography).not.toMatch(/<img|\[\[|@Macro\[/);
});
