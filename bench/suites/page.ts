import type { Page } from "playwright-core";
import { type App, PHONE, startApp, tap } from "../../test/browser/app.ts";
import { median, ms, type Row, type Suite } from "../measure.ts";
import { slowDown, tapRow, timeTap } from "../tap.ts";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const VISITS = 5;
const ROLLS = 25;

const GAMES = [
  { title: "Bond", start: "Make an agent" },
  { title: "2300AD", start: "Make a hero" },
];

/** The page's clock at the end of the first frame in which something matches. */
function paintedAt(selector: string): Promise<number> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, 20_000, `Nothing came to match ${selector}.`);
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(""));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

/**
 * With nothing cached. `bytes` is all that crosses the line for Home, fonts and headers too, and `ahead` is what Home
 * then prefetches. The tap comes once the line has fallen quiet, or in haste as soon as Home can be seen.
 */
async function firstVisit(
  app: App,
  { inHaste = false } = {},
): Promise<Record<"bytes" | "ahead" | "home" | "sheet", number>> {
  const context = await app.browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await slowDown(page);
  const prefetches = new Set<string>();
  const received = { bytes: 0, ahead: 0 };
  session.on("Network.requestWillBeSent", ({ requestId, request }) => {
    if (request.headers["Sec-Purpose"] === "prefetch") prefetches.add(requestId);
  });
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    received[prefetches.has(requestId) ? "ahead" : "bytes"] += encodedDataLength;
  });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.addInitScript(`
    window.home = (${paintedAt})(".poster button");
    addEventListener("pointerup", ({ timeStamp }) => {
      window.sheet = (${paintedAt})("main .stat").then((time) => time - timeStamp);
    });`);
  await page.goto(app.link, { waitUntil: inHaste ? "domcontentloaded" : "networkidle" });
  const visit = { home: await page.evaluate<number>("home"), ...received };
  await tap(page, "Make an agent");
  const sheet = await page.evaluate<number>("sheet");
  await context.close();
  return { ...visit, sheet };
}

async function rolls(page: Page, start: string): Promise<number[]> {
  await tap(page, start);
  await page.waitForLoadState("networkidle");
  await slowDown(page);
  const skill = page.getByRole("button", { name: /^Roll [A-Z]/ }).first();
  const dialog = page.getByRole("dialog");
  const times: number[] = [];
  while (times.length < ROLLS) {
    await skill.click();
    times.push(await timeTap(dialog.getByRole("button", { name: /^Roll/ }), "dialog .odds-marker"));
    await page.keyboard.press("Escape");
  }
  await page.context().close();
  return times;
}

const suite: Suite = async () => {
  const app = await startApp();
  try {
    const visits = [];
    const hasty = [];
    while (visits.length < VISITS) {
      visits.push(await firstVisit(app));
      hasty.push(await firstVisit(app, { inHaste: true }));
    }
    const aheadKB = (visits[0]?.ahead ?? Number.NaN) / 1000;
    const kB = (visits[0]?.bytes ?? Number.NaN) / 1000;
    const home = median(visits.map((visit) => visit.home));
    const slowly = "at 1.6 Mbit/s, 150 ms and CPU slowed 4×";
    const rows: Row[] = [
      { work: "First screen, fonts and headers included", ours: `${kB.toFixed(1)} kB`, goal: "70 kB", met: kB <= 70 },
      { work: `First screen usable, ${slowly}`, ours: ms(home), goal: ms(1000), met: home <= 1000 },
      { work: "Prefetched once the first screen is complete, and not counted in it", ours: `${aheadKB.toFixed(1)} kB` },
      {
        work: `First "Make an agent" to its sheet, after the prefetch, ${slowly}`,
        ours: ms(median(visits.map(({ sheet }) => sheet))),
      },
      { work: "The same, tapped as soon as Home appears", ours: ms(median(hasty.map(({ sheet }) => sheet))) },
    ];
    for (const { title, start } of GAMES) rows.push(tapRow(`A ${title} roll`, await rolls(await app.open(), start)));
    return rows;
  } finally {
    await app.close();
  }
};

export default suite;
