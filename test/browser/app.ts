import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { findChromium } from "../../scripts/chromium.ts";
import { launchServer } from "../server/launch.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true } as const;
export const DESKTOP = { viewport: { width: 1440, height: 900 } } as const;

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export interface App {
  /** The owner's link. */
  readonly link: string;
  readonly data: string;
  readonly browser: Browser;
  /** Every uncaught exception and content security violation, on any page. */
  readonly errors: string[];
  /** A page in a browser profile of its own: a phone at the owner's link, unless told otherwise. */
  open(options?: BrowserContextOptions & { readonly link?: string }): Promise<Page>;
  /** Kills the server, and starts it again on the same port and data. */
  restart(whileDown?: () => unknown): Promise<void>;
  close(): Promise<void>;
}

/** The built app on a free port with a data folder of its own, and a browser to drive it. */
export async function startApp(options: { serve?: string[]; chromium?: string[] } = {}): Promise<App> {
  const data = mkdtempSync(join(tmpdir(), "setpiece-"));
  let server = await launchServer({ data, flags: options.serve });
  const { link, port } = server;
  const browser = await chromium
    .launch({ executablePath: findChromium(), args: [...QUIET, ...(options.chromium ?? [])] })
    .catch(async (error) => {
      await server.stop();
      throw error;
    });
  const errors: string[] = [];
  return {
    link,
    data,
    browser,
    errors,
    async open({ link: address = link, ...settings } = {}) {
      const context = await browser.newContext({
        ...(settings.viewport ? {} : PHONE),
        reducedMotion: "reduce",
        ...settings,
      });
      context.setDefaultTimeout(20_000);
      context.on("weberror", (event) => errors.push(String(event.error().stack)));
      context.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && errors.push(message.text()),
      );
      const page = await context.newPage();
      await page.goto(address);
      return page;
    },
    async restart(whileDown) {
      await server.stop();
      try {
        await whileDown?.();
      } finally {
        server = await launchServer({ data, port, flags: options.serve });
      }
    },
    async close() {
      await browser.close();
      await server.stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}

/** Clicks the button, link, radio or tab with exactly this name, or one that matches. An open dialog comes first. */
export async function tap(page: Page, name: string | RegExp): Promise<void> {
  const scope = page.locator("body:not(:has(dialog[open])), dialog[open]").last();
  const named = (role: "button" | "link" | "radio" | "tab" | "switch") => scope.getByRole(role, { name, exact: true });
  await named("button").or(named("link")).or(named("radio")).or(named("tab")).or(named("switch")).first().click();
}

/** Waits until the server has answered every command that the page has sent. */
export async function saved(page: Page): Promise<void> {
  await page.locator('.status[data-waiting="0"]').waitFor({ state: "attached" });
}

/** What axe finds wrong with the page as it stands, and whether it scrolls sideways. Expect `[]`. */
export async function findings(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations }: axe.AxeResults = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  return spill > 0 ? [...found, `The page is ${spill} px wider than the window.`] : found;
}

export async function screenshot(page: Page, path?: string, { fullPage = false } = {}): Promise<Buffer> {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
  return page.screenshot({ path, fullPage, animations: "disabled" });
}

export function heading(page: Page, name: string): Promise<void> {
  return page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
}

/** Taps a button that asks for a file, and gives it one. */
export async function choose(page: Page, button: string | RegExp, name: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Taps a button, and gives the file that it saves. */
export async function downloaded(page: Page, button: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}
