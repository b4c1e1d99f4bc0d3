import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pagesOf } from "../../../test/pdf.ts";
import { sure } from "../../../test/results.ts";
import { seededRandom } from "../../dice/random.ts";
import { personaOf } from "../../rules/game.ts";
import { readCharacter } from "../character-file.ts";
import { printedSheet } from "../layouts.ts";
import { findPack, readPack } from "../pack-file.ts";
import { cardsPdf } from "./cards.ts";
import { screenPdf } from "./screen.ts";
import { sheetsPdf } from "./sheets.ts";

const example = (name: string) => readFileSync(`examples/${name}.yaml`, "utf8");
const subject = async (text: string, pack?) => sure(await readCharacter({ name: "test.yaml", text }, { pack }));
const overlay = async (text: string) => sure(await readPack({ name: "house.yaml", text }));
const textOf = async ({ content }) => (await pagesOf(content)).map(({ text }) => text).join(" ");

test("a Bond sheet needs no multiplication", async () => {
  const text = await textOf(await sheetsPdf([await subject(example("marguerite-okoro"))], {}));
  // Driving is (11 + 10) ÷ 2 + 9, and Strength is rolled alone.
  expect(text).toContain("Driving 9 19 9 19 38 57 76 95 114 133 152 171 190");
  expect(text).toContain("Strength 6 3 6 12 18 24 30 36 42 48 54 60");
  expect(text).toContain("91–100 1–10 11–20 21–50 51–SC");
  expect(text).toContain("291–300 1–30 31–60 61–98 99");
  expect(text).toContain("Walther PPK E +1 2 7 30 120–180 98 +1 1 Q1 heavy, Q2 heavy, Q3 light, Q4 light");
});

test("a 2300AD sheet has the face that each task needs", async () => {
  const text = await textOf(await sheetsPdf([await subject(example("anouk-reyes"))], {}));
  // The targets are 2, 6, 10, 14 and 18. A 1 fails, and a 10 counts as 14.
  expect(text).toMatch(/Computer 4 2\+ ?90% 2\+ ?90% 6\+ ?50% 10\+ ?10% 10\+ ?10%/);
  expect(text).toContain("Light pistol Sidearm 0.2 14 20 40 80 160");
});

test.each([
  ["bond", { rank: "00" }, "letter", 612],
  ["classified", {}, "a4", 595.28],
  ["2300ad", {}, "letter", 612],
  ["2300ad", {}, "a4", 595.28],
])("each of a %s party has one page, with every skill and value", async (rules, wishes, paper, width) => {
  const { game, pack } = sure(await findPack(rules));
  const party = [1, 2, 3].map((seed) => {
    const choices = game.finish(sure(game.read({ game: game.id, ...wishes }, pack)), pack, seededRandom(seed));
    return { game, pack, dossier: { choices, history: [] } };
  });
  const { content, notes } = await sheetsPdf(party, { paper });
  const pages = await pagesOf(content);
  expect([pages.length, notes]).toEqual([3, undefined]);
  for (const [at, page] of pages.entries()) {
    const sheet = game.sheet(personaOf(game, party[at].dossier), pack);
    expect([page.width, page.cut]).toEqual([width, []]);
    expect(page.text).toContain(sheet.name);
    for (const { name, level, chance } of game.summary(sheet).skills) {
      expect(page.text).toMatch(new RegExp(`${name} (${level}|–) ${chance ?? ""}`));
    }
    for (const block of await printedSheet({ game, pack }, sheet)) {
      if (block.kind === "table") for (const { cells } of block.rows) expect(page.text).toContain(cells[0]);
      for (const { label, value } of block.figures ?? []) {
        const shown = block.kind === "facts" ? `${label} ${value}` : `${value} ${label}`;
        expect(page.text).toContain(shown.replace(/\s+/g, " "));
      }
    }
  }
});

test.each([
  ["sheet", sheetsPdf],
  ["card", cardsPdf],
])("long content flows on from a %s, and none is cut", async (_, print) => {
  const words = Array.from({ length: 1500 }, (_, at) => `w${at}z`);
  const gear = Array.from({ length: 60 }, (_, at) => ({ name: `Relic${at}z`, kg: 0.1 }));
  const data = { game: "2300ad", name: "W".repeat(200), gear, notes: `${words.join(" ")}\n${"@".repeat(900)}` };
  const pages = await pagesOf((await print([await subject(JSON.stringify(data))], {})).content);
  const text = pages.map((page) => page.text).join(" ");
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.flatMap(({ cut }) => cut)).toEqual([]);
  expect(text.match(/w\d+z/g)).toEqual(words);
  expect(text.match(/Relic\d+z/g)).toEqual(gear.map(({ name }) => name));
  expect(text.match(/@/g)).toHaveLength(900);
});

test.each(["bond", "2300ad"])("in %s, Latin, Greek and Cyrillic print, and what cannot is named", async (game) => {
  const name = "Źrebię Ирина Ἀλέξης Nguyễn";
  // As a Mac may save it, with each accent apart from its letter.
  const data = { game, name: `${name.normalize("NFD")} 虎`, notes: "Ґалаґан Ђорђе Şţ <b>(x)</b> \\" };
  const printed = await sheetsPdf([await subject(JSON.stringify(data))], {});
  const text = await textOf(printed);
  expect(text).toContain(`${name} ?`);
  expect(text).toContain(data.notes);
  expect(printed.notes).toEqual([expect.stringContaining("lack 虎 (U+864E).")]);
});

const HOUSE = `extends: bond
ease: { ladder: [1, 2, 4, 8], start: 4 }
skills: { list: { Falconry: { formula: [Perception] } } }
weapons:
  list:
    Harpoon: { ease: -1, shots: 1, rounds: 1, damageClass: H, close: 10, long: [30, 60], jam: 99, draw: 0, reload: 3 }
healing: { text: Wounds mend over a weekend. }
`;

test("house rules are on the sheet, the card and the screen", async () => {
  const rules = await overlay(HOUSE);
  const text = "{ game: bond, name: Hawk, characteristics: { PER: 8 }, skills: { Falconry: 2 }, gear: [Harpoon] }";
  const hawk = await subject(text, rules.pack);
  const sheet = await textOf(await sheetsPdf([hawk], {}));
  expect(sheet).toContain("Falconry 2 10 10 20 40 80");
  expect(sheet).toContain("Harpoon H −1");
  expect(await textOf(await cardsPdf([hawk], {}))).toMatch(/Falconry 10 .*Harpoon H/);
  const screen = await textOf(await screenPdf(rules, {}));
  for (const part of ["30 30 60 120 240", "Falconry", "Harpoon", "Wounds mend over a weekend."]) {
    expect(screen).toContain(part);
  }
});

test("six cards go to a page, whatever their games", async () => {
  const [doorman, guard] = [await subject(example("doorman")), await subject(example("dock-guard"))];
  const pages = await pagesOf((await cardsPdf([...Array(6).fill(doorman), guard], {})).content);
  expect(pages.map(({ text }) => text.match(/Casino doorman|Dock guard/g).length)).toEqual([6, 1]);
  expect(pages[0].text).toContain("Fire Combat 4 9 18 27 36 45");
  expect(pages[1].text).toContain("Breastplate AV 1");
});

test.each(["bond", "bond-1983", "classified", "2300ad"])("the screen of %s is whole, on its side", async (name) => {
  const { game, pack } = sure(await findPack(name));
  const { content, notes } = await screenPdf({ game, pack }, { paper: "letter" });
  const pages = await pagesOf(content);
  expect([pages[0].width, pages.flatMap(({ cut }) => cut), notes]).toEqual([792, [], undefined]);
  const text = pages.map((page) => page.text).join(" ");
  for (const weapon of Object.keys(pack.weapons.list)) expect(text).toContain(weapon);
});
