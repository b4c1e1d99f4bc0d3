import { expect, test } from "vitest";
import { SOLDIER } from "../heroes.ts";
import { choose, DESKTOP, findings, heading, saved, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

const sees = (page, name) => page.getByRole("button", { name }).first().waitFor();
const section = (page, title) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name: title, exact: true }) });

test("one tap makes a hero, two more roll with the odds in view, and a reload keeps the roll", async () => {
  const page = await app.open();
  await tap(page, "Make a hero");
  await sees(page, /^Roll /);
  expect(await page.getByText("Draft", { exact: true }).count()).toBe(0);
  expect(await findings(page)).toEqual([]);
  await tap(page, /^Roll /);
  await page.getByRole("dialog").getByText("Fumble").waitFor();
  await tap(page, "Roll");
  await page
    .getByRole("dialog")
    .getByRole("img", { name: /Landed on/ })
    .waitFor();
  await page.reload();
  await page
    .locator(".log")
    .getByText(/\(Routine\): (\d+ against 6|a natural 1)/)
    .waitFor();
});

test("a hero is built by hand", async () => {
  const page = await app.open({ ...DESKTOP, colorScheme: "dark" });
  await page.getByRole("region", { name: "2300AD" }).getByRole("button", { name: "Build by hand" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Odile Roy");
  for (let taps = 0; taps < 10; taps++) await page.getByRole("button", { name: "Raise Strength" }).click();
  await tap(page, /^Field Agent/);
  for (const skill of ["Riding", "Swimming"])
    await section(page, "Background").getByRole("button", { name: skill }).click();
  await page
    .getByText(/^Any other skill/)
    .first()
    .click();
  for (const skill of ["Linguistics", "Writing", "Disguise"])
    await section(page, "Training").getByRole("button", { name: skill }).click();
  await page.getByLabel(/Linguistics brings 1 more/).fill("Breton");
  await tap(page, "Add the language");
  await tap(page, /^Take the film hero's kit/);
  await page.getByRole("heading", { name: "Ready to play" }).waitFor();
  expect(await findings(page)).toEqual([]);

  await tap(page, "Lower Education");
  await tap(page, "Lower Education");
  await tap(page, "Lower Education");
  await page.getByText(/2 background levels are placed, and Education gives 1/).waitFor();
  await tap(page, "Finish for me");
  await saved(page);
  await page.reload();
  await heading(page, "Odile Roy");
  await sees(page, /^Mass.*: 110\./);
  await sees(page, "Remove Breton");
});

test("real dice, the Director's word, gear and experience", async () => {
  const page = await app.open();
  await choose(page, "Open a file", "ilse.json", JSON.stringify({ game: "2300ad", ...SOLDIER }));
  await heading(page, "Ilse");
  const eighth = await page.getByRole("list", { name: "Skills" }).getByRole("listitem").nth(7).boundingBox();
  const dock = await page.getByRole("link", { name: "Party" }).boundingBox();
  expect(eighth.y + eighth.height).toBeLessThanOrEqual(dock.y);

  await tap(page, /^Roll Recon/);
  await tap(page, /^Difficult/);
  await tap(page, "Real dice");
  await tap(page, "Enter dice");
  await tap(page, "7");
  await page.getByRole("dialog").getByText("7 + 2 = 9 against 10").waitFor();
  expect(await findings(page)).toEqual([]);
  await tap(page, "What follows?");
  await tap(page, "Enter dice");
  await tap(page, "6");
  await tap(page, "5");
  await page
    .getByRole("dialog", { name: "What follows" })
    .getByRole("img", { name: /Landed on Mishap/ })
    .waitFor();
  await page.reload();

  await tap(page, /^Cool: 6/);
  await page.getByText("Overrule").click();
  await page.getByRole("textbox", { name: "Cool" }).fill("8");
  await page.getByLabel("Reason").fill("A veteran");
  await tap(page, "Change it");
  await tap(page, "Close");
  await section(page, "* The Director's changes").getByText("A veteran").waitFor();

  await tap(page, "Gear");
  await tap(page, "Go shopping");
  await tap(page, /^Breastplate/);
  await tap(page, "Done");
  await sees(page, /^Initiative: 7/);
  await tap(page, "Stow Breastplate");
  await sees(page, /^Initiative: 8/);
  await sees(page, /^Money: \$11,695/);
  expect(await findings(page)).toEqual([]);

  await tap(page, "Advance");
  await tap(page, "Award 1 point");
  await page.getByText(/unarmed DPV 0.4 → 0.5/).waitFor();
  await tap(page, "Buy Melee-3");
  await page.getByText("Melee-3", { exact: true }).waitFor();
});
