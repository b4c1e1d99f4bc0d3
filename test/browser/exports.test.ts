import { expect, test } from "vitest";
import { AGENT, HERO } from "../characters.ts";
import { CLASSIFIED_BACKUP } from "../classified-backup.ts";
import { downloaded, findings, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

const shown = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

async function drop(page, name, text) {
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}

test("on a phone, a hero is exported, and a share link shows them to somebody with no key", async () => {
  const page = await app.open();
  await drop(page, "hero.yaml", HERO);
  await shown(page, "Anouk Reyes");
  await tap(page, "More");
  await tap(page, /^Export/);
  await shown(page, "Export");
  expect(await findings(page)).toEqual([]);
  expect(await downloaded(page, /^Markdown/)).toEqual({
    name: "anouk-reyes.md",
    text: expect.stringContaining("# Anouk Reyes"),
  });

  await tap(page, "More");
  await tap(page, /^Share a link/);
  const link = await page.getByRole("textbox", { name: "A link to Anouk Reyes" }).inputValue();
  const friend = await app.open({ link });
  await shown(friend, "Anouk Reyes");
  await friend.getByRole("row", { name: /Forgery/ }).waitFor();
  expect(await friend.getByRole("button", { name: "Keep and play" }).count()).toBe(0);
  expect(await findings(friend)).toEqual([]);
  await friend.goto(link.slice(0, -20));
  await shown(friend, "This link does not open");

  await page.goto(link);
  await tap(page, "Keep and play");
  await page.getByRole("button", { name: "More" }).waitFor();
});

test("a spreadsheet's good rows open, its bad one is named, and the party goes out again", async () => {
  const page = await app.open();
  await drop(page, "agent.yaml", AGENT);
  await shown(page, "Marguerite Okoro");
  await drop(page, "party.csv", "Name;Game;STR\nAda;bond;8\nBo;bond;high\n=1+1;bond;9\n");
  await shown(page, "Opened 2 characters");
  expect(await page.getByRole("dialog").innerText()).toMatch(/party\.csv:3: Row 3 \(Bo\).*"high"/);
  await tap(page, "Done");
  await tap(page, "Export the party");
  const { text } = await downloaded(page, /^Spreadsheet/);
  expect(text.match(/^[^,\n]+(?=,bond)/gm)).toEqual(["Marguerite Okoro", "Ada", `"'=1+1"`]);

  await drop(page, "backup.json", JSON.stringify(CLASSIFIED_BACKUP));
  await shown(page, "Opened 1 character");
  expect(await page.getByRole("dialog").innerText()).toMatch(/portrait could not be carried/);
  expect(await findings(page)).toEqual([]);
  await tap(page, "Done");
  await shown(page, "Oona Strand");
});
