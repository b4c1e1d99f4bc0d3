import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findings, saved, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

const ILSE = "game: 2300ad\nname: Ilse Brandt\nconcept: A quiet pilot\ncharacteristics:\n  dexterity: 12\n";

async function choose(page, button, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();

test("a character file opens, is saved with its changes, and opens again when dropped", async () => {
  const page = await app.open();
  await choose(page, "Open a file", "ilse.yaml", ILSE);
  await heading(page, "Ilse Brandt");
  await tap(page, "Story");
  await page.getByLabel("Motive").fill("To go home");
  await tap(page, "More");
  await saved(page);
  const file = await downloaded(page, /Save as a file/);
  expect(file.name).toMatch(/^ilse-brandt\.yaml$/i);
  expect(file.text).toMatch(/motive: To go home/);
  expect(file.text).toMatch(/dexterity: 12/i);

  await tap(page, /back to Setpiece's home/);
  await page.getByRole("link", { name: /Ilse Brandt/ }).waitFor();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "again.yaml"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    file.text.replace("Ilse Brandt", "Ilse Again"),
  );
  await heading(page, "Ilse Again");
  await page.getByText("To go home").waitFor();
});

test("a bad file is refused with its line and cause, and nothing else changes", async () => {
  const page = await app.open();
  await choose(page, "Open a file", "bad.yaml", ILSE.replace("Ilse Brandt", "Nobody").replace("12", "high"));
  const dialog = page.getByRole("dialog");
  expect(await dialog.innerText()).toMatch(/bad\.yaml:5.*dexterity.*high/i);
  expect(await findings(page)).toEqual([]);
  await page.reload();
  await page.getByRole("link", { name: /Carry on/ }).waitFor();
  expect(await page.getByText("Nobody").count()).toBe(0);
});

test("a backup restores beside the campaign that has been played since", async () => {
  const page = await app.open();
  await tap(page, "New campaign");
  await page.getByLabel("Name").fill("Thursdays");
  await tap(page, "Start the campaign");
  await tap(page, "Make an agent");
  await tap(page, "Story");
  await page.getByLabel("Name").fill("Before");
  await tap(page, "Campaign");
  await tap(page, "Settings");
  await page.getByText("Never backed up").waitFor();
  const backup = await downloaded(page, "Back up");
  await page.getByText("Last backed up just now").waitFor();

  await tap(page, "Sheet");
  await tap(page, "Story");
  await page.getByLabel("Name").fill("After");
  await tap(page, /back to Setpiece's home/);
  await choose(page, "Restore a backup", backup.name, backup.text);
  await heading(page, "The party");
  await tap(page, /back to Setpiece's home/);
  await page.getByRole("link", { name: /^Before/ }).waitFor();
  await page.getByRole("link", { name: /^After/ }).waitFor();
  expect(await findings(page)).toEqual([]);
});
