import { distance } from "fastest-levenshtein";
import { GAMES } from "../games/games.ts";
import { type Catalogue, matchName, nameKey, nearestName } from "../rules/names.ts";
import { ok, type Problem, type Result } from "../rules/problem.ts";
import { shown } from "../rules/schema.ts";
import { count, listed } from "../rules/words.ts";
import type { Subject } from "./character-file.ts";
import type { Arrival } from "./columns.ts";
import { type Grid, type GridRow, gridIn } from "./csv-grid.ts";
import { catalogueOf, characterIn, type Plan, planFor, SHARED, staleIn } from "./csv-row.ts";
import type { Imported } from "./imported.ts";
import { layoutsOf } from "./layouts.ts";
import { type PlacedProblem, unreadableAt } from "./place.ts";

const MOST_COLUMNS = 500;

/** The characters in a spreadsheet, or nothing if the text has no row of headings. A bad row costs only itself. */
export async function readCsv(text: string, arrival: Arrival): Promise<Result<Imported> | undefined> {
  const ids = Object.keys(GAMES);
  const layouts = await Promise.all(ids.map((id) => layoutsOf(id).rows()));
  const catalogues = layouts.map(({ COLUMNS }) => catalogueOf([...SHARED, ...COLUMNS]));
  const known = Object.assign({}, ...catalogues);
  const grid = gridIn(text, (cell) => cell.length < 60 && matchName(cell, known) !== undefined);
  if (!grid) return undefined;
  const { cells: head, line } = grid.head;
  if (head.findLastIndex(Boolean) >= MOST_COLUMNS) {
    return unreadableAt(line, "too-long", `There are too many columns: the limit is ${MOST_COLUMNS}.`);
  }
  // With no Game column, the headings may fit one game better than any other.
  const fits = catalogues.map((names) => head.filter((heading) => matchName(heading, names)).length);
  const best = ids.filter((_, at) => fits[at] === Math.max(...fits));
  return ok(await charactersIn(grid, best.length === 1 ? best[0] : undefined, known, arrival));
}

async function charactersIn(
  { head, rows }: Grid,
  likelyGame: string | undefined,
  known: Catalogue,
  arrival: Arrival,
): Promise<Imported> {
  const headings = head.cells.slice(0, MOST_COLUMNS).map((heading) => heading.trim());
  const [nameAt = -1, gameAt = -1, rulesAt = -1] = ["Name", "Game", "Rules"].map((wanted) =>
    headings.findIndex((heading) => matchName(heading, known) === wanted),
  );
  // A blank under Game means the game of all the other rows.
  const named = [...new Set(rows.map(({ cells }) => matchName(cells[gameAt] ?? "", GAMES)))].filter(Boolean);
  const usualGame = named.length > 1 ? undefined : (named[0] ?? likelyGame);
  const asides: number[] = [];
  const plans = new Map<string, Result<Plan>>();
  const characters: Subject[] = [];
  const problems: PlacedProblem[] = [];
  const [strays, stale] = [new Set<string>(), new Set<string>()];
  for (const row of rows) {
    const cellAt = (at: number): string | undefined => row.cells[at]?.trim() || undefined;
    if (headings.every((heading, at) => heading === (cellAt(at) ?? ""))) continue;
    if (isAside(row, gameAt)) {
      asides.push(row.number);
      continue;
    }
    const [game = usualGame, rules] = [cellAt(gameAt), cellAt(rulesAt)];
    const plan = plans.get(`${game}\n${rules}`) ?? (await planFor(game, rules, headings, arrival));
    plans.set(`${game}\n${rules}`, plan);
    const misshapen = misshape(row, headings.length);
    const read = misshapen ?? (plan.ok ? await characterIn(row, plan.value, arrival) : plan);
    const columns = plan.ok ? plan.value.columns : SHARED;
    if (!read.ok) {
      const name = row.isBroken ? undefined : cellAt(nameAt);
      problems.push(...read.problems.map((problem) => inRow(problem, row, name, columns, arrival.from)));
    } else if (plan.ok) {
      characters.push(read.value);
      for (const [at, heading] of headings.entries()) if (cellAt(at) && !columns[at]) strays.add(heading);
      for (const heading of staleIn(row, plan.value, read.value)) stale.add(heading);
    }
  }
  const notes = [...strays].map((heading) => {
    if (heading === "") return "A column with no heading was not carried.";
    const nearest = nearestName(heading, known) ?? "";
    const slips = distance(nameKey(heading).slice(0, 60), nameKey(nearest));
    const offer = matchName(heading, known)
      ? " It belongs to another game."
      : slips <= 2
        ? ` Did you mean "${nearest}"?`
        : "";
    return `The column ${shown(heading)} was not carried.${offer}`;
  });
  if (asides.length > 0) {
    const which = `${asides.length === 1 ? "Row" : "Rows"} ${listed(asides.slice(0, 20).map(String))}${asides.length > 20 ? ", and more," : ""}`;
    notes.push(`${which} looked like a remark or a total, and made no character.`);
  }
  if (stale.size > 0)
    notes.push(`The figures under ${listed([...stale])} follow from the rest, and were worked out anew.`);
  return { characters, problems, notes };
}

/** A lone cell or a row of totals, unless it names its game. */
function isAside({ cells, isBroken }: GridRow, gameAt: number): boolean {
  const [first = "", second] = cells.filter((cell) => cell.trim());
  const isTotal = /^\s*((grand |sub)?totals?|sum|average|mean):?\s*$/i.test(first);
  return !isBroken && !matchName(cells[gameAt] ?? "", GAMES) && (second === undefined || isTotal);
}

function misshape({ cells, isBroken }: GridRow, columns: number): Result<never> | undefined {
  if (isBroken) return unreadableAt(undefined, "syntax", 'A cell opens with a " and does not end with one.');
  const filled = cells.findLastIndex((cell) => cell.trim()) + 1;
  const message = `It has ${count(filled, "cell")} under ${count(columns, "heading")}. Put "quotes" around a cell that holds the separator.`;
  return filled > columns ? unreadableAt(undefined, "syntax", message) : undefined;
}

function inRow(
  problem: Problem,
  row: GridRow,
  name: string | undefined,
  columns: Plan["columns"],
  file: string,
): PlacedProblem {
  const column = columns.find((each) => each?.path.every((step, at) => step === problem.path[at]));
  const place = `Row ${row.number}${name ? ` (${name.slice(0, 60)})` : ""}${column ? `, under ${column.heading}` : ""}`;
  const { file: elsewhere, line }: PlacedProblem = problem;
  const cause = elsewhere === undefined ? "" : `${elsewhere}${line ? `:${line}` : ""}: `;
  const message = problem.message.replace(/\{ name: (.*), kg: 1 \}/, "$1 (1 kg)");
  return { ...problem, message: `${place}: ${cause}${message}`, file, line: row.line };
}
