import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser for tests, benchmarks and screenshots: `SETPIECE_CHROMIUM`, else one on the PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const found = [...NAMES.map((name) => which.sync(name, { nothrow: true })), chromium.executablePath()];
  return process.env.SETPIECE_CHROMIUM || found.find((path): path is string => path !== null && existsSync(path));
}
