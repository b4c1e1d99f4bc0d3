import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { yamlData } from "../../scripts/yaml-data.ts";
import { type App, startApp, tap } from "../../test/browser/app.ts";
import { tableWith } from "../../test/browser/ring.ts";
import { SPY, TROOPER } from "../../test/fights.ts";
import { ms, type Row, type Suite, timeEach } from "../measure.ts";
import { slowDown, tapRow, timeTap } from "../tap.ts";

const TAPS = 25;
const ODDS_GOAL_MS = 1;
const FORECAST_GOAL_MS = 1000;

/** Each hero is quicker than any green guard, and so acts first. */
const GAMES = [
  { game: "bond", title: "Bond", hero: { ...SPY, characteristics: { ...SPY.characteristics, dex: 12, per: 12 } } },
  { game: "2300ad", title: "2300AD", hero: TROOPER },
] as const;

/** The packs are compiled at build time, so the engine is bundled as it is for the page. */
async function bundledEngine(): Promise<typeof import("../fights/engine.ts")> {
  const outDir = mkdtempSync(join(tmpdir(), "setpiece-"));
  try {
    const lib = { entry: "bench/fights/engine.ts", formats: ["es" as const], fileName: () => "engine.mjs" };
    const rolldownOptions = { output: { codeSplitting: false } };
    await build({
      configFile: false,
      plugins: [yamlData()],
      logLevel: "warn",
      build: { outDir, emptyOutDir: false, lib, rolldownOptions },
    });
    return await import(pathToFileURL(join(outDir, "engine.mjs")).href);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

async function engineRows(): Promise<Row[]> {
  const { fightWork } = await bundledEngine();
  const within = (work: string, time: number, goal: number): Row => ({
    work,
    ours: ms(time),
    goal: ms(goal),
    met: time <= goal,
  });
  const rows: Row[] = [];
  for (const { game, title } of GAMES) {
    const [small, large] = [await fightWork(game, 4, 6), await fightWork(game, 40, 60)];
    const [odds = 0] = await timeEach(1000, small.odds);
    const [few = 0, many = 0] = await timeEach(3, small.forecast, large.forecast);
    rows.push(
      within(`${title}: an attack's odds, through to the wound`, odds, ODDS_GOAL_MS),
      within(`${title}: 10,000 forecast fights of 4 against 6`, few, FORECAST_GOAL_MS),
      within(`${title}: 10,000 forecast fights of 40 against 60`, many, FORECAST_GOAL_MS * 10),
    );
  }
  return rows;
}

/** The game master's screen, which shows every fighter's figures. */
async function attackRow(app: App, { game, title, hero }: (typeof GAMES)[number], size: number): Promise<Row> {
  const table = await tableWith(app, game, { Vesna: hero });
  const guards = { kind: "Guard", strength: "Green", count: size - 1 };
  await table.send({ type: "fight-start", fighters: [{ character: "vesna" }, guards] });
  const page = await table.asGm();
  await slowDown(page);
  const times: number[] = [];
  while (times.length < TAPS) {
    await page.locator(".fighter.opponents .fighter-main").first().click();
    times.push(await timeTap(page.locator(".roll-button"), ".rolled .combat-verdict"));
    await tap(page, "Close");
    await table.send({ type: "undo" });
    await page.locator(".last-line", { hasText: "began" }).waitFor();
  }
  await page.context().close();
  table.gm.close();
  return tapRow(`${title}: an attack among ${size} fighters`, times);
}

const suite: Suite = async () => {
  const rows = await engineRows();
  const app = await startApp();
  try {
    // A fight holds no more than 100.
    for (const game of GAMES) for (const size of [50, 100]) rows.push(await attackRow(app, game, size));
    return rows;
  } finally {
    await app.close();
  }
};

export default suite;
