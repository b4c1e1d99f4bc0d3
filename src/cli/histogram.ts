import type { Chance } from "../dice/chance.ts";
import type { Notation } from "../dice/expression.ts";
import { binsFor, spanInText } from "../dice/odds/bins.ts";
import { caveatOf, percentOf, rounded } from "../dice/odds/caveat.ts";
import type { Distribution } from "../dice/odds/distribution.ts";
import { expressionOf, readingOf } from "../dice/reading.ts";
import { table } from "./layout.ts";
import { pageWidth, paint } from "./terminal.ts";

const MOST_ROWS = 40;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const SHORT_FRACTION = 10n ** 15n;

export function headingOf(notation: Notation, odds: Distribution): string {
  const { min, max, mean, deviation } = odds;
  const figures = [
    `${spanInText({ low: min, high: max })}, mean ${rounded(mean)}, deviation ${rounded(deviation)}, median ${odds.percentile(50)}`,
    `9 rolls in 10 give ${spanInText({ low: odds.percentile(5), high: odds.percentile(95) })}`,
  ];
  const [reading, caveat] = [readingOf(notation), caveatOf(odds)];
  const lines = [`${paint.bold(expressionOf(notation))}  ${figures.join("; ")}`];
  return [...lines, ...(reading ? [paint.dim(reading)] : []), ...(caveat ? [paint.warn(caveat)] : [])].join("\n");
}

/** A row for each total, or for each span of totals when there are many. */
export function histogramOf(odds: Distribution): string {
  const bins = binsFor([odds], MOST_ROWS).map(({ low, high }) => ({
    low: Math.max(low, odds.min),
    high: Math.min(high, odds.max),
  }));
  const [first = odds.min, last = odds.max] = [bins[0]?.low, bins.at(-1)?.high];
  const rows = [
    { name: `under ${first}`, low: odds.min, high: first - 1 },
    ...bins.map((bin) => ({ name: spanInText(bin), ...bin })),
    { name: `over ${last}`, low: last + 1, high: odds.max },
  ]
    .map((row) => ({ ...row, chance: odds.between(row.low, row.high) }))
    .filter(({ chance }) => chance.ways > 0n);
  const tallest = Math.max(...rows.map(({ chance }) => Number(chance)));
  const room = Math.max(4, pageWidth() - 32 - Math.max(5, ...rows.map(({ name }) => name.length)));
  const cells = rows.map(({ name, low, high, chance }) => [
    name,
    ...[chance, odds.atLeast(low), odds.atMost(high)].map((each) => inColumn(each, odds)),
    paint.accent(barOf((Number(chance) / tallest) * room)),
  ]);
  // The bars stay out of the table, which would wrap them as prose.
  const lines = table(
    cells.map((row) => row.slice(0, -1)),
    { head: ["Total", "Chance", "At least", "At most"], align: "rrrr" },
  ).split("\n");
  return lines.map((line, index) => (index === 0 ? line : `${line}  ${cells[index - 1]?.at(-1)}`)).join("\n");
}

/** Two places always, so that the points line up. */
function inColumn(chance: Chance, odds: Distribution): string {
  return percentOf(chance, [odds], 2).replace(/[\d.]+/, (figure) => Number(figure).toFixed(2));
}

function barOf(cells: number): string {
  const eighths = Math.max(1, Math.round(cells * 8));
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

/** The fraction, when it is exact and short enough to read. */
export function exactly(chance: Chance, { sampled }: Distribution): string {
  return sampled === undefined && chance.outOf < SHORT_FRACTION ? String(chance) : "";
}
