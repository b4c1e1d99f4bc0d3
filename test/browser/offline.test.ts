import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../cli/run.ts";
import { choose, downloaded, findings, heading, saved, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";
import { staticHost } from "./site.ts";

const app = await sharedApp();

async function visit({ root = "site", serviceWorkers = "block" } = {}) {
  const site = await staticHost(root);
  onTestFinished(() => site.close());
  const page = await app.open({ link: site.link, serviceWorkers });
  if (serviceWorkers === "allow") await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { site, page };
}

const strength = (page) => page.getByRole("group", { name: "Strength", exact: true }).locator(".stepper-value");
const shows = (locator, text) => expect.poll(() => locator.innerText(), { timeout: 20_000 }).toBe(text);

test("after one visit it works with its host gone: build, roll, reload and print", async () => {
  const { site, page } = await visit({ serviceWorkers: "allow" });
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser profile is private, and nothing installs from one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await site.close();

  await page.reload();
  await tap(page, "Build by hand");
  await page.getByLabel("Name", { exact: true }).fill("Ирина Vane");
  await tap(page, "Raise Strength");
  await tap(page, "Finish for me");
  await page.getByRole("button", { name: "Ready to play" }).waitFor();
  await tap(page, "Sheet");
  await tap(page, "Roll Strength");
  await tap(page, "Roll");
  await tap(page, "Done");
  await saved(page);
  await page.reload();
  await page
    .getByText(/Ирина Vane.*Strength/)
    .first()
    .waitFor();
  expect(await findings(page)).toEqual([]);
  await tap(page, "More");
  await tap(page, /^Print/);
  expect((await downloaded(page, /^Sheet/)).text).toMatch(/^%PDF-/);
});

test("a new release waits while the old one is in use", async () => {
  const root = folderWith();
  cpSync("site", root, { recursive: true });
  const { page } = await visit({ root, serviceWorkers: "allow" });
  await tap(page, "Make a hero");
  await page.evaluate(() => Object.assign(window, { worker: navigator.serviceWorker.controller }));
  appendFileSync(join(root, "sw.js"), "\n// The next release");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const waiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(waiting, { timeout: 20_000 }).toBe("installed");
  await tap(page, "Table");
  expect(await page.evaluate(() => window.worker === navigator.serviceWorker.controller)).toBe(true);
  expect(await waiting()).toBe("installed");
});

test("two tabs that write at the same moment both win", async () => {
  const { page: first } = await visit();
  await tap(first, "Build by hand");
  await strength(first).waitFor();
  const second = await first.context().newPage();
  await second.goto(first.url());
  const dexterity = (page) => page.getByRole("group", { name: "Dexterity", exact: true }).locator(".stepper-value");
  await dexterity(second).waitFor();
  const raise = (page, name) =>
    page.getByRole("button", { name: `Raise ${name}` }).evaluate(async (button: HTMLElement) => {
      for (let taps = 0; taps < 5; taps++) await new Promise((resolve) => setTimeout(resolve, 5, button.click()));
    });
  await Promise.all([raise(first, "Strength"), raise(second, "Dexterity")]);
  await Promise.all([saved(first), saved(second)]);
  await first.reload();
  // The first tap sets a characteristic to 6.
  for (const page of [first, second]) {
    await shows(strength(page), "10");
    await shows(dexterity(page), "10");
  }
});

test("it asks for lasting storage, and says so when a change cannot be saved", async () => {
  const { page } = await visit();
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { hasAsked: true }).hasAsked;
  });
  await tap(page, "Build by hand");
  const before = await strength(page).innerText();
  expect(await page.evaluate("hasAsked")).toBe(true);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await tap(page, "Raise Strength");
  await page
    .locator(".toast")
    .getByText(/not saved.*storage is full/)
    .waitFor();
  await shows(strength(page), before);
  await page.reload();
  await shows(strength(page), before);
});

test("a backup goes from the browser to a server, and comes back with what was played there", async () => {
  const { page: alone } = await visit();
  const served = await app.open();
  async function renameAndBackUp(page, name) {
    await tap(page, "Story");
    await page.getByLabel("Name").fill(name);
    await heading(page, name);
    await saved(page);
    await tap(page, /back to Setpiece's home/);
    return downloaded(page, /^Back up /);
  }
  await tap(alone, "Make a hero");
  const there = await renameAndBackUp(alone, "Made Alone");
  await choose(served, "Restore a backup", there.name, there.text);
  await tap(served, /^Made Alone/);
  const back = await renameAndBackUp(served, "Played Together");
  await choose(alone, "Restore a backup", back.name, back.text);
  await tap(alone, /^Played Together/);
  await tap(alone, /back to Setpiece's home/);
  await alone.getByRole("link", { name: /^Made Alone/ }).waitFor();
});
