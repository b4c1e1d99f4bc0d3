import { signal } from "@preact/signals";
import type { ChartAnswer } from "./chart-worker.ts";

/** Work that has run this long for notation that has since changed is thrown away. */
const STALE_MS = 300;

/** The latest chart. It stays in view while the next is counted. */
export const chart = signal<ChartAnswer | undefined>(undefined);
export const isCounting = signal(false);

let worker: Worker | undefined;
let waiting: readonly string[] | undefined;
let stale: number | undefined;

/** Counts the odds of these rolls in a worker, so that the page never waits. Only the latest request is answered. */
export function drawChart(texts: readonly string[]): void {
  waiting = texts;
  if (!isCounting.peek()) start();
  else stale ??= window.setTimeout(abandon, STALE_MS);
}

function start(): void {
  if (!worker) {
    worker = new Worker(new URL("./chart-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<ChartAnswer>) => finish(data);
    worker.onerror = () => {
      worker = undefined;
      finish("The odds could not be counted. Check the connection.");
    };
  }
  clearTimeout(stale);
  stale = undefined;
  worker.postMessage(waiting);
  waiting = undefined;
  isCounting.value = true;
}

function finish(answer: ChartAnswer): void {
  if (waiting) start();
  else [chart.value, isCounting.value] = [answer, false];
}

function abandon(): void {
  worker?.terminate();
  worker = undefined;
  start();
}
