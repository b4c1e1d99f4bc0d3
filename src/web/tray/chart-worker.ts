import type { Distribution } from "../../dice/odds/distribution.ts";
import { exactOdds, sampledOdds } from "../../dice/odds/odds.ts";
import { parse } from "../../dice/parse.ts";
import { secureRandom } from "../../dice/random.ts";
import { attempt, DiceError } from "../../dice/refusal.ts";
import { type ChartData, chartOf } from "./chart-data.ts";

/** The chart, or why there is none. */
export type ChartAnswer = ChartData | string;

/** The rolls in the last chart, most of which will be in the next. */
let known = new Map<string, Distribution>();

function oddsOf(text: string): Distribution {
  const notation = parse(text);
  const exact = attempt(() => exactOdds(notation));
  return exact instanceof DiceError ? sampledOdds(notation, secureRandom()) : exact;
}

addEventListener("message", ({ data: texts }: MessageEvent<readonly string[]>) => {
  const chart = attempt(() => {
    known = new Map(texts.map((text) => [text, known.get(text) ?? oddsOf(text)]));
    return chartOf([...known].map(([text, odds]) => ({ text, odds })));
  });
  postMessage((chart instanceof DiceError ? chart.message : chart) satisfies ChartAnswer);
});
