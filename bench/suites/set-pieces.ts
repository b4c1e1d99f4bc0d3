import type { Page } from "playwright-core";
import { startApp, tap } from "../../test/browser/app.ts";
import { liveStage } from "../../test/browser/live-stage.ts";
import type { Row, Suite } from "../measure.ts";
import { slowDown, tapRow, timeTap } from "../tap.ts";

const TAPS = 25;

type Stage = Awaited<ReturnType<typeof liveStage>>;

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();

/** The game master's screen, which has the most to work out: both sides' odds at every bid. */
async function chase(page: Page, { send }: Stage): Promise<Row[]> {
  const [bids, moves]: [number[], number[]] = [[], []];
  const side = (character: string, vehicle: string) => ({ crew: [{ character }], vehicle });
  const sides = { pursuer: side("vogel", "Jaguar XKR"), quarry: side("nadia", "Lotus Esprit") };
  await send({ type: "chase-start", ...sides }, { id: "run" });
  while (bids.length < TAPS) {
    bids.push(await timeTap(button(page, /^Nadia bids 5/), ".quarry .chase-bid"));
    await send({ type: "chase-order", chase: "run", first: "quarry" });
    await send({ type: "chase-move", chase: "run", side: "quarry", manoeuvre: "flee" }, { dice: [100, 1] });
    // The round's last manoeuvre brings up the next round's advisor, worked out afresh.
    moves.push(await timeTap(button(page, /^Pursue/), ".bidding:not(.resting) .advisor"));
    for (let taken = 0; taken < 4; taken++) await send({ type: "undo" });
    await page.locator(".quarry .chase-bid").waitFor({ state: "detached" });
  }
  await send({ type: "chase-close", chase: "run" });
  return [tapRow("A bid in a chase", bids), tapRow("A manoeuvre, and both sides' bid advisor", moves)];
}

async function seduction(page: Page, { send }: Stage): Promise<Row> {
  await send({ type: "meet", actor: { character: "nadia" }, subject: { character: "vogel" } });
  await tap(page, "Seduce");
  const times: number[] = [];
  while (times.length < TAPS) {
    times.push(await timeTap(button(page, "Try this stage"), ".scene-latest .scene-roll"));
    await send({ type: "undo" });
    await page.locator(".scene-latest").waitFor({ state: "detached" });
  }
  return tapRow("A stage of seduction, and the odds of the whole attempt", times);
}

const suite: Suite = async () => {
  const app = await startApp();
  const stage = await liveStage(app);
  try {
    const page = await app.open({ link: stage.links.gm });
    await tap(page, "Table");
    await slowDown(page);
    return [...(await chase(page, stage)), await seduction(page, stage)];
  } finally {
    stage.close();
    await app.close();
  }
};

export default suite;
