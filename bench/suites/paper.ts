import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { DESKTOP, startApp, tap } from "../../test/browser/app.ts";
import { median, ms, type Row, type Suite, timeEach } from "../measure.ts";
import { setpiece } from "../process.ts";

const GOAL_MS = 300;

function row(work: string, time: number, hasGoal: boolean): Row {
  return hasGoal ? { work, ours: ms(time), goal: ms(GOAL_MS), met: time <= GOAL_MS } : { work, ours: ms(time) };
}

async function inTerminal(folder: string): Promise<Row[]> {
  setpiece("new bond --quick --rank 00 --seed 1 -o agent.yaml", folder);
  setpiece("new 2300ad --quick --seed 1 -o hero.yaml", folder);
  setpiece("new bond --quick --count 100 --seed 1 -o party.yaml", folder);
  const jobs = [
    { work: "A 00 agent's PDF sheet", line: "export agent.yaml", hasGoal: true },
    { work: "A 2300AD hero's PDF sheet", line: "export hero.yaml", hasGoal: true },
    { work: "100 sheets in one PDF", line: "export party.yaml" },
    { work: "100 cards", line: "export party.yaml --to cards" },
    { work: "Bond's screen", line: "screen bond" },
  ];
  const rows: Row[] = [];
  for (const { work, line, hasGoal = false } of jobs) {
    const [time = 0] = await timeEach(hasGoal ? 9 : 3, () => setpiece(`${line} -o out.pdf --force`, folder));
    rows.push(row(`${work}, whole process`, time, hasGoal));
  }
  return rows;
}

/** From the tap until the page hands the file to the browser, by the page's own clock. */
async function timePrint(page: Page): Promise<number> {
  await tap(page, "More");
  await tap(page, /^Print/);
  // About as long as a person takes to read the dialog.
  await page.waitForTimeout(700);
  await page.evaluate(`
    addEventListener("pointerup", ({ timeStamp }) => (window.tapped = timeStamp));
    HTMLAnchorElement.prototype.click = () => window.handed(performance.now() - window.tapped);
    void (window.printed = new Promise((resolve) => (window.handed = resolve)));`);
  await tap(page, /^Sheet/);
  const time = await page.evaluate<number>("printed");
  await tap(page, "Dismiss");
  return time;
}

async function inPage(): Promise<Row[]> {
  const app = await startApp();
  const [firsts, laters]: [number[], number[]] = [[], []];
  try {
    while (firsts.length < 3) {
      const page = await app.open(DESKTOP);
      await tap(page, "Make an agent");
      firsts.push(await timePrint(page));
      laters.push(await timePrint(page), await timePrint(page));
      await page.context().close();
    }
  } finally {
    await app.close();
  }
  return [
    row("A PDF sheet in the page, the first of a visit", median(firsts), true),
    row("A PDF sheet in the page, after that", median(laters), true),
  ];
}

const suite: Suite = async () => {
  const folder = mkdtempSync(join(tmpdir(), "setpiece-"));
  const rows = await inTerminal(folder).finally(() => rmSync(folder, { recursive: true }));
  return [...rows, ...(await inPage())];
};

export default suite;
