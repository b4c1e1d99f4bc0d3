import type { CDPSession, Locator, Page } from "playwright-core";
import { median, ms, percentile, type Row } from "./measure.ts";

const TAP_GOAL_MS = 50;
const FINGER_DOWN_MS = 60;

/** Makes the page's processor four times slower, as a cheap phone's is. Animations are on, as most people have them. */
export async function slowDown(page: Page): Promise<CDPSession> {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/**
 * Taps a button that sends a command, and gives the milliseconds from the finger's lifting to the end of the first
 * frame that shows the answer: the new log entry has been announced, and something matches the CSS selector `result`.
 */
export async function timeTap(button: Locator, result: string): Promise<number> {
  const page = button.page();
  await button.waitFor();
  const timer = await page.evaluateHandle(async (selector) => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    const announced = document.querySelector(".notices [role=status] p");
    const time = new Promise<number>((resolve) => {
      let lifted: number | undefined;
      addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { capture: true, once: true });
      const observer = new MutationObserver(() => {
        const start = lifted;
        if (start === undefined || announced?.isConnected || !document.querySelector(selector)) return;
        observer.disconnect();
        // A task that is posted from a frame's callback runs once that frame has been laid out and painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        requestAnimationFrame(() => port2.postMessage(""));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    });
    return { time };
  }, result);
  // The bare mouse, since a locator's own click runs its checks in the page while the clock is going.
  await button.scrollIntoViewIfNeeded();
  const box = await button.boundingBox();
  if (!box) throw new Error("The button is not on the screen.");
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { delay: FINGER_DOWN_MS });
  return timer.evaluate(({ time }) =>
    Promise.race([time, new Promise<never>((_, reject) => setTimeout(reject, 20_000, "The tap had no answer."))]),
  );
}

export function tapRow(work: string, times: readonly number[]): Row {
  return {
    work: `${work}: tap to painted result, CPU slowed 4×`,
    ours: `${ms(median(times))} (nine in ten within ${ms(percentile(times, 0.9))})`,
    goal: ms(TAP_GOAL_MS),
    met: median(times) <= TAP_GOAL_MS,
  };
}
