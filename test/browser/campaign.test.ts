import { expect, test } from "vitest";
import { findings, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();

test("a campaign goes from a roster's hero to an adventure, its debrief and the evening's recap", async () => {
  const page = await app.open();
  await tap(page, "Make a hero");
  await tap(page, "Story");
  await page.getByLabel("Name").fill("Ilse");
  await heading(page, "Ilse");
  await tap(page, "More");
  await tap(page, "Move to a campaign");
  await page.getByLabel("A new campaign").fill("The French Arm");
  await tap(page, "Move there");
  await page.getByRole("link", { name: /^The French Arm/ }).waitFor();
  await tap(page, "Party");
  await tap(page, "Make a hero");
  await tap(page, "Story");
  await page.getByLabel("Name").fill("Tomas");

  await tap(page, "Adventures");
  await tap(page, "Plan an adventure");
  await page.getByLabel("Title").fill("Dead Drop");
  await page.getByLabel("What the team is told").fill("Find the courier.");
  for (const scene of ["The docks", "A long walk"]) {
    await page.getByLabel("New scene").fill(scene);
    await page.keyboard.press("Enter");
  }
  await tap(page, "Brief the team");
  await tap(page, "Play The docks");
  await heading(page, "The docks");
  await tap(page, "Skip A long walk");
  await page.getByRole("button", { name: "Debrief" }).waitFor();
  await page.goBack();
  await page.getByRole("button", { name: "Put back A long walk" }).waitFor();
  expect(await findings(page)).toEqual([]);

  await tap(page, "Debrief");
  const ilse = page.getByRole("group", { name: "Ilse" });
  const gain = async () => Number(/\d+/.exec(await ilse.locator("p").first().innerText())?.[0]);
  const usual = await gain();
  await ilse.getByLabel("Adjust by").fill("5");
  expect(await gain()).toBe(usual + 5);
  expect(await findings(page)).toEqual([]);
  await tap(page, "End the adventure");
  await page.getByText("Success", { exact: true }).waitFor();
  await tap(page, "Undo");
  await page.getByText("Under way").waitFor();
  await tap(page, "Redo");
  await page.getByText("Success", { exact: true }).waitFor();

  await tap(page, "Campaign");
  await tap(page, "New note");
  await page.getByLabel("Title").fill("The courier is a clone");
  await tap(page, "Done");
  await page.getByRole("button", { name: /The courier is a clone/ }).waitFor();
  await tap(page, "Recap");
  const recap = await page.locator("pre").innerText();
  expect(recap).toContain("> Find the courier.");
  expect(recap).toMatch(new RegExp(`\\*\\*Ilse\\*\\*.*; ${usual + 5} experience to spend`));
  expect(recap).toMatch(new RegExp(`\\*\\*Tomas\\*\\*.*; ${usual} experience to spend`));
  expect(recap).not.toMatch(/clone|A long walk/);

  await tap(page, "Settings");
  await page.getByText("Never backed up").waitFor();
  expect(await findings(page)).toEqual([]);
  await tap(page, "Delete this campaign");
  await page.getByText("1 deleted campaign").click();
  await tap(page, "Bring back The French Arm");
  await page.getByRole("link", { name: /^Tomas/ }).waitFor();
});
