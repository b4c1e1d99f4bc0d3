import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, findings, saved, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
/** An agent's first step up makes it 6. */
const strength = (page) => page.getByRole("group", { name: "Strength", exact: true }).locator(".stepper-value");
const shows = (locator, text) => expect.poll(() => locator.innerText(), { timeout: 20_000 }).toBe(text);

test("Home takes the key out of the address, needs one script, and fetches the games ahead", async () => {
  const page = await app.open({ ...DESKTOP, colorScheme: "dark" });
  await page.getByRole("button", { name: "Make a hero" }).waitFor();
  expect(new URL(page.url()).hash).toBe("#/");
  expect(await findings(page)).toEqual([]);
  await page.waitForFunction(() =>
    ["bond", "2300ad"].every((game) =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes(`/${game}-`)),
    ),
  );
  const needed = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => !document.querySelector(`link[rel=prefetch][href$="${new URL(name).pathname}"]`))
      .map(({ name }) => name),
  );
  expect(needed.filter((name) => name.endsWith(".js"))).toHaveLength(1);

  const stranger = await app.open({ link: page.url() });
  await stranger.getByText(/Open the link/).waitFor();
});

test("quick taps in the builder all count, and the draft outlasts a reload", async () => {
  const page = await app.open();
  await tap(page, "Build by hand");
  await strength(page).waitFor();
  await page.getByRole("button", { name: "Raise Strength" }).evaluate(async (button: HTMLElement) => {
    for (let taps = 0; taps < 4; taps++) await Promise.resolve(button.click());
  });
  await page.getByLabel("Name", { exact: true }).fill("Half Built");
  await heading(page, "Half Built");
  await saved(page);
  await page.reload();
  await heading(page, "Half Built");
  await shows(strength(page), "9");

  await tap(page, "Undo");
  await heading(page, "Unnamed");
  await tap(page, "Redo");
  await heading(page, "Half Built");
  await tap(page, "Finish for me");
  await page.getByRole("button", { name: "Ready to play" }).waitFor();
  await heading(page, "Half Built");
});

test("two tabs stay in step, and one that is typing keeps its text, caret and focus", async () => {
  const first = await app.open();
  await tap(first, "Build by hand");
  await strength(first).waitFor();
  const second = await first.context().newPage();
  await second.goto(first.url());

  const name = first.getByLabel("Name", { exact: true });
  await name.pressSequentially("Ada Vane");
  for (const _ of "Vane") await name.press("ArrowLeft");
  await tap(second, "Raise Strength");
  await shows(strength(first), "6");
  await first.keyboard.type("de ");
  await heading(second, "Ada de Vane");
  await shows(strength(second), "6");
});

test("a change made offline is shown as pending, and is applied once, even after leaving the campaign", async () => {
  const page = await app.open();
  await tap(page, "Build by hand");
  await strength(page).waitFor();
  const address = page.url();
  const watcher = await app.open();
  await watcher.goto(address);
  await strength(watcher).waitFor();
  await app.restart(async () => {
    await page.getByText("Offline", { exact: true }).waitFor();
    await tap(page, "Raise Strength");
    await page.getByText("Offline, 1 pending").waitFor();
    await shows(strength(page), "6");
    await tap(page, /back to Setpiece's home/);
  });
  await shows(strength(watcher), "6");
});

test("by keyboard alone an agent is made and rolls, and a killed server has lost none of it", async () => {
  const page = await app.open(DESKTOP);
  async function reach(name) {
    const wanted = page.getByRole("button", { name }).first();
    await wanted.waitFor();
    for (let tabs = 0; !(await wanted.evaluate((button) => button === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await reach("Make an agent");
  await reach(/^Roll [A-Z]/);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Done" }).waitFor();
  const told = await page.getByRole("status").innerText();
  await app.restart();

  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^Roll [A-Z]/);
  await page.reload();
  await shows(page.locator(".log-text").first(), told);
  await page.keyboard.press("Control+z");
  await shows(page.locator(".log-text s"), told);

  // Escape leads from the foot of the sheet to the title, where Undo and More come next.
  await page.getByRole("button", { name: /^Stamina/ }).focus();
  for (const key of ["Escape", "Tab", "Tab"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("More");
});

test("markup in a name stays text on every screen, and a deletion is undone", async () => {
  const name = "<b>x</b><img src=x>";
  const page = await app.open();
  await tap(page, "Make a hero");
  await tap(page, "Story");
  await page.getByLabel("Name").fill(name);
  await heading(page, name);
  await tap(page, "More");
  await tap(page, /^Delete/);
  await page.getByText(`Deleted ${name}`).last().waitFor();
  await page.getByRole("complementary", { name: "Notices" }).getByRole("button", { name: "Undo" }).click();
  for (const screen of ["Party", "Table", /back to Setpiece's home/]) {
    await tap(page, screen);
    await page.getByRole("link", { name }).waitFor();
    expect(await page.locator("img, b:text('x')").count()).toBe(0);
  }
});

test("a dark page prints dark on white", async () => {
  const page = await app.open({ colorScheme: "dark" });
  await tap(page, "Make a hero");
  await page.getByRole("link", { name: "Story", exact: true }).waitFor();
  await page.emulateMedia({ media: "print" });
  const colours = await page.evaluate(() =>
    ["body", ".title-band"].map((selector) => {
      const { color, backgroundColor } = getComputedStyle(document.querySelector(selector));
      return `${color} on ${backgroundColor}`;
    }),
  );
  expect(colours).toEqual(Array(2).fill("rgb(0, 0, 0) on rgb(255, 255, 255)"));
});

test("of three stored characters, a damaged one is offered as a download and the other two open", async () => {
  const page = await app.open();
  await tap(page, "New campaign");
  await page.getByLabel("Name").fill("Fragile");
  await tap(page, "Start the campaign");
  for (let made = 0; made < 3; made++) {
    await tap(page, "Make an agent");
    await page.getByRole("link", { name: "Story", exact: true }).waitFor();
    if (made < 2) await tap(page, "Party");
  }
  const id = page.url().split("/").at(-2);
  await tap(page, /back to Setpiece's home/);
  await app.restart(() => damage(`characters/${id}`));

  await page.reload();
  const card = page.getByRole("article").filter({ hasText: "Fragile" });
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    card.getByRole("button", { name: "Download" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toBe(CUT_SHORT);
  await card.getByRole("link", { name: /Fragile/ }).click();
  await expect.poll(() => page.locator(".person").count(), { timeout: 20_000 }).toBe(2);
});

const CUT_SHORT = '{"id":"cut sh';

/** In a process of its own, which lets go of the file when it ends. */
function damage(key: string): void {
  const file = join(
    app.data,
    readdirSync(app.data).find((name) => /\.(db|sqlite)$/.test(name)),
  );
  const script = `const [file, ...values] = process.argv.slice(1);
    new (require("libsql"))(file).prepare("UPDATE things SET json = ? WHERE key = ?").run(values);`;
  execFileSync(process.execPath, ["-e", script, file, CUT_SHORT, key]);
}
