import { expect, test } from "vitest";
import { NOW, summaryOf } from "../../../test/characters.ts";
import { CLASSIFIED_BACKUP } from "../../../test/classified-backup.ts";
import { sure } from "../../../test/results.ts";
import { importFile } from "../import.ts";

const imported = async (backup) =>
  sure(await importFile({ name: "backup.json", text: JSON.stringify(backup) }, {}, NOW));

test("an advanced agent arrives legal, with today's values", async () => {
  const [agent] = (await imported(CLASSIFIED_BACKUP)).characters;
  const sheet = summaryOf(agent);
  expect(sheet).toMatchObject({
    name: "Oona Strand",
    legal: true,
    characteristics: { strength: 9, dexterity: 12, willpower: 10, perception: 12, intelligence: 10 },
    experience: 250,
    fame: 58,
    heroPoints: 5,
    wound: "light",
    scars: ["Left hand, a burn"],
    weaknesses: ["Fear of Heights", "Close Personal Tie"],
    fields: ["Political Science"],
    gear: [{ name: "Walther PPK" }, { name: "Ice axe", count: 2, kg: 0.907 }],
  });
  expect(sheet.skills).toContainEqual({ name: "Fire Combat", level: 11, chance: 23 });
  expect(sheet.skills).toContainEqual(expect.objectContaining({ name: "Language (Finnish)", level: 4 }));
  expect(agent.dossier.choices).toMatchObject({
    rules: "classified",
    ability: "Diving",
    notes: "Left-handed\nVehicles: Snowmobile",
  });
});

test("what could not be carried is said", async () => {
  expect((await imported(CLASSIFIED_BACKUP)).notes.join("\n")).toMatch(
    /Ice axe.*Snowmobile.*"juggling" and the portrait/s,
  );
});

test("a damaged agent is named, and costs no other", async () => {
  const [good] = CLASSIFIED_BACKUP.characters;
  const bad = { ...good, identity: { name: "Broken" }, attributes: { str: "high" } };
  const { characters, problems } = await imported({ ...CLASSIFIED_BACKUP, characters: [bad, good] });
  expect(characters).toHaveLength(1);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/^Broken: str must be a number/)]);
});
