import type { Locator } from "playwright-core";
import { generate, write } from "../../dist/library/bond.js";
import { choose, startApp, tap } from "../../test/browser/app.ts";
import { median, ms, type Row, type Suite } from "../measure.ts";

const SEARCHES = ["walther", "wound", "lock", "aston", "ease", "fame", "chase"];
const CEILINGS = ["12", "13", "14", "15", "16", "17", "18"];

/** The median milliseconds from each text arriving in a field to the end of the frame that answers it. */
async function timeTyping(field: Locator, texts: readonly string[]): Promise<string> {
  const times: number[] = [];
  for (const text of texts) {
    const time = await field.evaluate(async (input: HTMLInputElement, text) => {
      await new Promise((resolve) => requestIdleCallback(resolve));
      const start = performance.now();
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }, text);
    times.push(time);
  }
  return ms(median(times));
}

const suite: Suite = async () => {
  const app = await startApp();
  try {
    const rows: Row[] = [];
    let made = 0;
    for (const size of [10, 100]) {
      const page = await app.open();
      const agents = Array.from({ length: size - made }, () => write(generate({ seed: made++ }), "json"));
      await choose(page, "Open a file", "agents.json", `[${agents.join()}]`);
      await tap(page, "Rules");
      await tap(page, "Primary Chance");
      await tap(page, "Change Highest: 30");
      const ours = await timeTyping(page.getByRole("spinbutton"), CEILINGS);
      await page.getByText(/^This affects/).waitFor();
      rows.push({ work: `A house rule's effect on ${size} agents: keystroke to painted preview`, ours });
      if (size === 100) {
        await tap(page, "Close");
        const search = await timeTyping(page.getByLabel("Search the rules"), SEARCHES);
        rows.push({ work: "Searching the Bond reference: keystroke to painted result", ours: search });
      }
      await page.context().close();
    }
    return rows;
  } finally {
    await app.close();
  }
};

export default suite;
