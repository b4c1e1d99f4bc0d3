import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findings, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";
import { staticHost } from "./site.ts";

const app = await sharedApp();

const logged = (page: Page, text: string | RegExp) => page.locator(".last-line", { hasText: text }).waitFor();

async function nextScene(page: Page, title: string): Promise<void> {
  await tap(page, `Next: ${title}`);
  await page.getByRole("heading", { level: 1, name: title }).waitFor();
}

async function fight(page: Page): Promise<void> {
  await tap(page, "Start the fight");
  await page.getByRole("list", { name: "Order of the fight" }).waitFor();
  await tap(page, "Run the fight");
  await tap(page, /^End the fight/);
}

test("Bond's first mission is played from Home to its debrief, by the taps that its notes name", async () => {
  const page = await app.open();
  await tap(page, "Play a first mission");
  await page.getByRole("heading", { level: 1, name: "A word on the terrace" }).waitFor();
  expect(await findings(page)).toEqual([]);
  for (const name of ["Meet Marisa", "Roll Reaction", "Make the case"]) await tap(page, name);
  await logged(page, "Imogen Vane makes the case");
  await tap(page, "They part");

  await nextScene(page, "Banco");
  for (const name of ["Sit down to baccarat", "Deal", /^Okafor tries the safe/]) await tap(page, name);
  await logged(page, "Teo Okafor rolled Lockpicking");
  await tap(page, "Leave the table");

  await nextScene(page, "The coast road");
  await tap(page, "Start the chase");
  await tap(page, /^Oil Slick/);
  await logged(page, "−3 to Brandt's next manoeuvre");
  await tap(page, "Run the chase");
  await tap(page, "End the chase");

  await nextScene(page, "The harbour");
  await fight(page);
  await nextScene(page, "London");
  await tap(page, "Debrief");
  await tap(page, "End the mission");
  await logged(page, /The Lisbon Ledger.*success/);
});

test("2300AD's first adventure is played from Home to its debrief, with no server", async () => {
  const site = await staticHost("site");
  onTestFinished(() => site.close());
  const page = await app.open({ link: site.link, serviceWorkers: "block" });
  await tap(page, "Play a first adventure");
  // Ground Vehicle-3 needs a 3 or more for a Routine task.
  await tap(page, "Sana drives 80%");
  await logged(page, /Sana Ortega.*Ground Vehicle/);
  expect(await findings(page)).toEqual([]);

  await nextScene(page, "The service lock");
  await tap(page, /^Luc Adeyemi/);
  await tap(page, /Security Systems/);
  await tap(page, /^Roll/);
  await page.locator("dialog .odds-marker").waitFor();
  await tap(page, "Close");
  await tap(page, "Table");

  await nextScene(page, "The transmitter hall");
  await fight(page);
  await nextScene(page, "Light the beacon");
  await tap(page, /^Wen rebuilds it/);
  await logged(page, /Wen Jiayi.*Electronics/);
  await tap(page, "Debrief");
  await tap(page, "End the adventure");
  await logged(page, /Silence at Relay Nine.*success/);
});
