import type { Span } from "../expression.ts";
import type { Distribution } from "./distribution.ts";

/** The percent of rolls at each end that a crowded chart leaves out. */
const TAIL = 0.05;
const ROUND_WIDTHS = [1, 2, 5];

/** Cuts the totals worth drawing into about `most` spans of one width, which all these rolls share. */
export function binsFor(rolls: readonly Distribution[], most: number): Span[] {
  const stride = strideOf(rolls);
  let low = Math.min(...rolls.map(({ min }) => min));
  let high = Math.max(...rolls.map(({ max }) => max));
  if ((high - low) / stride >= most || rolls.some(({ depth }) => depth !== undefined)) {
    low = Math.min(...rolls.map((roll) => roll.percentile(TAIL)));
    high = Math.max(...rolls.map((roll) => roll.percentile(100 - TAIL)));
  }
  const width = stride * roundWidth(((high - low) / stride + 1) / most);
  // Spans such as 11 to 15 read better than 13 to 17.
  const start = stride === 1 ? Math.floor((low - 1) / width) * width + 1 : low;
  return Array.from({ length: Math.floor((high - start) / width) + 1 }, (_, index) => ({
    low: start + index * width,
    high: start + (index + 1) * width - stride,
  }));
}

/** The step between the totals: 10 for `d6*10`. */
function strideOf(rolls: readonly Distribution[]): number {
  const origin = rolls[0]?.min ?? 0;
  let stride = 0;
  for (const { totals } of rolls) {
    for (const total of totals) {
      for (let rest = Math.abs(total - origin); rest !== 0; ) [stride, rest] = [rest, stride % rest];
      if (stride === 1) return 1;
    }
  }
  return stride || 1;
}

function roundWidth(least: number): number {
  for (let scale = 1; ; scale *= 10) {
    const width = ROUND_WIDTHS.find((each) => each * scale >= least);
    if (width) return width * scale;
  }
}

/** "7", or "11 to 15". */
export function spanInText({ low, high }: Span): string {
  return low === high ? String(low) : `${low} to ${high}`;
}
