import { expect, test } from "vitest";
import { REPORTER } from "../agents.ts";
import { choose, DESKTOP, findings, heading, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

const RAISED = "Driving has already risen since the last mission. It opens again when the next one ends.";

async function brief(page) {
  await tap(page, "Missions");
  await tap(page, "Plan a mission");
  await tap(page, "Brief the team");
}

async function debrief(page, outcome) {
  await tap(page, "Debrief");
  await tap(page, outcome);
  await tap(page, "End the mission");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
}

async function visit(page, name, tab) {
  await tap(page, "Party");
  await tap(page, new RegExp(name));
  await page.getByRole("navigation", { name: "Parts of this screen" }).getByRole("link", { name: tab }).click();
}

test("a team goes through two missions, with a requisition and a refused second raise between them", async () => {
  const page = await app.open(DESKTOP);
  const shows = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) }).waitFor();
  for (const name of ["Ines Varga", "Marit Holm"]) {
    await choose(page, /^Open a/, "agent.json", JSON.stringify({ ...REPORTER, name }));
    await heading(page, name);
    await tap(page, "Party");
  }
  await brief(page);
  await debrief(page, "Success");

  await visit(page, "Ines Varga", "Advance");
  await shows("Experience: 750");
  await page.getByText("Success 80% → 85%").first().waitFor();
  await tap(page, "Raise Driving to 7");
  await shows("Experience: 540");
  await page.locator(".offer").getByText(RAISED).waitFor();
  await tap(page, "Raise Driving to 8");
  await page.locator(".toast").getByText(RAISED).waitFor();
  expect(await findings(page)).toEqual([]);

  await brief(page);
  await tap(page, "Q Branch, for Ines Varga");
  await page.getByLabel("Search Q Branch").fill("latex disguise");
  expect(await page.locator(".ware h3").allInnerTexts()).toEqual(["Second Face"]);
  await tap(page, "Draw the Second Face");
  await page.getByText("In hand").waitFor();
  expect(await findings(page)).toEqual([]);
  await tap(page, "Close");
  await page.getByText("Second Face · 340 experience").waitFor();
  const mission = page.url();
  await tap(page, "Q Branch, for Marit Holm");
  await tap(page, "Vehicles");
  await tap(page, "Fit out the Aston Martin DB5");
  await tap(page, /^Oil Slick/);
  await tap(page, "Draw it");
  await page.getByText("Aston Martin DB5 · 0 experience").waitFor();
  await tap(page, "Close");

  await visit(page, "Ines Varga", "Sheet");
  await tap(page, "Roll Disguise");
  await tap(page, /^Second Face/);
  await shows("Success Chance: 99");
  await page.goto(mission);
  await debrief(page, /^Partial/);

  await visit(page, "Ines Varga", "Advance");
  await tap(page, "Raise Driving to 8");
  await shows("Experience: 475");
  await page.goBack();
  await shows("Hero Points: 4");
  expect(await page.getByText("On loan").count()).toBe(0);
  await tap(page, "Fame: 43");
  await page.getByText("Mission: partial").waitFor();
  await tap(page, "Recognition");
  expect(await page.locator("dialog .odds-key .figure").allInnerTexts()).toEqual(["0%", "5%", "95%"]);
  expect(await findings(page)).toEqual([]);
});
