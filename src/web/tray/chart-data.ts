import type { Chance } from "../../dice/chance.ts";
import type { Span } from "../../dice/expression.ts";
import { binsFor } from "../../dice/odds/bins.ts";
import { caveatOf, percentOf, rounded } from "../../dice/odds/caveat.ts";
import type { Distribution } from "../../dice/odds/distribution.ts";

export type View = "exactly" | "atLeast" | "atMost";

/** A chance to draw, and the same to read. */
export interface Point {
  readonly share: number;
  readonly percent: string;
}

export interface Series {
  readonly text: string;
  readonly summary: string;
  readonly caveat: string;
  /** How the first roll fares against this one. */
  readonly contest: string;
  /** A point for each bin. */
  readonly points: Readonly<Record<View, readonly Point[]>>;
}

/** All that the chart shows, as plain data that can leave the worker. */
export interface ChartData {
  readonly bins: readonly Span[];
  readonly series: readonly Series[];
}

export interface Counted {
  readonly text: string;
  readonly odds: Distribution;
}

const MOST_BINS = 100;

export function chartOf(rolls: readonly Counted[]): ChartData {
  const [first] = rolls;
  if (!first) return { bins: [], series: [] };
  const bins = binsFor(
    rolls.map(({ odds }) => odds),
    MOST_BINS,
  );
  const series = rolls.map(({ text, odds }) => ({
    text,
    summary: `mean ${rounded(odds.mean)} ± ${rounded(odds.deviation)}, median ${odds.percentile(50)}`,
    caveat: caveatOf(odds),
    contest: text === first.text ? "" : contestOf(first, odds),
    points: {
      exactly: bins.map(({ low, high }) => pointOf(odds.between(low, high), odds)),
      atLeast: bins.map(({ low }) => pointOf(odds.atLeast(low), odds)),
      atMost: bins.map(({ high }) => pointOf(odds.atMost(high), odds)),
    },
  }));
  return { bins, series };
}

function pointOf(chance: Chance, odds: Distribution): Point {
  return { share: Number(chance), percent: percentOf(chance, [odds]) };
}

function contestOf({ text, odds }: Counted, other: Distribution): string {
  const { higher, equal } = odds.against(other);
  return `${text} beats it ${percentOf(higher, [odds, other])}, ties ${percentOf(equal, [odds, other])}`;
}
