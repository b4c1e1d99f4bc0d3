import { mkdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { type App, screenshot, startApp, tap } from "../test/browser/app.ts";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

async function firstMission(app: App, start: string, viewport: typeof PHONE, colorScheme: "light" | "dark") {
  const page = await app.open({ viewport, colorScheme, locale: "en-GB" });
  await tap(page, start);
  await page.getByRole("region", { name: "Your notes" }).waitFor();
  return page;
}

async function taps(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await tap(page, name);
}

/** Dice are typed in, so that the pictures come out the same each time. */
async function roll(page: Page, ...faces: number[]): Promise<void> {
  await tap(page, "Enter dice");
  for (const face of faces) {
    await page.getByLabel("Face rolled").fill(String(face));
    await page.keyboard.press("Enter");
  }
  await page.locator("dialog .odds-marker").waitFor();
}

/** The page as an `<img>` in a device's frame, with no pointer or focus ring on it. */
async function framed(page: Page, style = ""): Promise<string> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement instanceof HTMLElement && document.activeElement.blur());
  const frame =
    page.viewportSize()?.width === PHONE.width
      ? "9px solid #3b3834; border-radius: 30px"
      : "2px solid #3b3834; border-radius: 12px";
  const picture = await screenshot(page);
  return `<img style="border: ${frame}; ${style}" src="data:image/png;base64,${picture.toString("base64")}">`;
}

async function save(app: App, name: string, ...pictures: string[]): Promise<void> {
  const page = await app.browser.newPage({ viewport: { width: 2000, height: 1000 } });
  await page.setContent(
    `<main style="display: inline-flex; gap: 20px; align-items: start">${pictures.join("")}</main>`,
  );
  await page.locator("main").screenshot({ path: `docs/images/${name}.png`, omitBackground: true });
  await page.close();
}

mkdirSync("docs/images", { recursive: true });
const app = await startApp();
try {
  const desk = await firstMission(app, "Play a first mission", DESKTOP, "light");
  await taps(desk, /^Imogen Vane/, "Roll Fire Combat", "Real dice");
  await roll(desk, 31);
  await tap(desk, "Done");
  const fight = await firstMission(app, "Play a first adventure", PHONE, "dark");
  await taps(fight, /^Next: The service/, /^Next: The transmitter/, "Start the fight", /Attack Guard/);
  await save(app, "setpiece", await framed(desk), await framed(fight, "margin-top: 23px"));

  await desk.setViewportSize({ ...DESKTOP, height: 980 });
  await taps(desk, "Table", /^Next: Banco/, /^Next: The coast/, "Start the chase", "Real dice");
  await desk
    .getByRole("button", { name: / bids 3/ })
    .first()
    .waitFor();
  await desk.evaluate(() => scrollTo(0, 0));
  await save(app, "table", await framed(desk));

  const phone = await firstMission(app, "Play a first mission", PHONE, "light");
  await tap(phone, /^Teo Okafor/);
  await phone.getByRole("button", { name: "Roll Driving" }).waitFor();
  const sheet = await framed(phone);
  await taps(phone, "Roll Driving", "3");
  const odds = await framed(phone);
  await tap(phone, "Real dice");
  await roll(phone, 42);
  await save(app, "roll", sheet, odds, await framed(phone));
} finally {
  await app.close();
}
