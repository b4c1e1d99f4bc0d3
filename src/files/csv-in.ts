import { distance } from "fastest-levenshtein";
import { GAMES } from "../games/games.ts";
import { isRecord, isSame, patched, valueAt } from "../rules/data.ts";
import { personaOf } from "../rules/game.ts";
import { type Catalogue, matchName, nameKey, nearestName } from "../rules/names.ts";
import { ok, type Problem, type Result } from "../rules/problem.ts";
import { shown } from "../rules/schema.ts";
import { count, listed } from "../rules/words.ts";
import { LEVELS } from "./cells.ts";
import { rulesIn, type Subject } from "./character-file.ts";
import { type Arrival, type Column, FIRST_COLUMNS, LAST_COLUMNS, type Row, type RowLayout } from "./columns.ts";
import { type Grid, type GridRow, gridIn } from "./csv-grid.ts";
import { cellOf } from "./csv-out.ts";
import type { Imported } from "./imported.ts";
import { layoutsOf } from "./layouts.ts";
import type { Rules } from "./pack-file.ts";
import { type PlacedProblem, unreadableAt } from "./place.ts";
import { characterOfRow } from "./row-character.ts";

/** How one pack reads the headings: a column for each, or none. */
interface Plan extends Rules {
  readonly layout: RowLayout;
  readonly columns: readonly (Column | undefined)[];
}

const SHARED = [...FIRST_COLUMNS, ...LAST_COLUMNS];
const MOST_COLUMNS = 500;

function catalogueOf(columns: readonly Column[]): Catalogue {
  return Object.fromEntries(columns.map(({ heading, aliases }) => [heading, { aliases }]));
}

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
  const plans = new Map<string, Result<Plan>>();
  const characters: Subject[] = [];
  const problems: PlacedProblem[] = [];
  const [strays, stale] = [new Set<string>(), new Set<string>()];
  for (const row of rows) {
    const cellAt = (at: number): string | undefined => row.cells[at]?.trim() || undefined;
    if (headings.every((heading, at) => heading === (cellAt(at) ?? ""))) continue;
    const [game = likelyGame, rules] = [cellAt(gameAt), cellAt(rulesAt)];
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
  if (stale.size > 0)
    notes.push(`The figures under ${listed([...stale])} follow from the rest, and were worked out anew.`);
  return { characters, problems, notes };
}

function misshape({ cells, isBroken }: GridRow, columns: number): Result<never> | undefined {
  if (isBroken) return unreadableAt(undefined, "syntax", 'A cell opens with a " and does not end with one.');
  const filled = cells.findLastIndex((cell) => cell.trim()) + 1;
  const message = `It has ${count(filled, "cell")} under ${count(columns, "heading")}. Put "quotes" around a cell that holds the separator.`;
  return filled > columns ? unreadableAt(undefined, "syntax", message) : undefined;
}

async function planFor(
  game: string | undefined,
  named: string | undefined,
  headings: readonly string[],
  arrival: Arrival,
): Promise<Result<Plan>> {
  if (game === undefined) {
    return unreadableAt(undefined, "no-game", `Put ${listed(Object.keys(GAMES), "or")} in a column headed Game.`);
  }
  const rules = await rulesIn(game, named, arrival.from, arrival);
  if (!rules.ok) return rules;
  const layout = await layoutsOf(rules.value.game.id).rows();
  const own = [...SHARED, ...layout.COLUMNS];
  const names = catalogueOf(own);
  const columns = headings.map((typed) => {
    const proper = matchName(typed, names);
    return own.find(({ heading }) => heading === proper) ?? layout.columnFor(typed, rules.value.pack);
  });
  const paths = columns.map((column) => column?.path.join("\n"));
  const twice = paths.findIndex((path, at) => path !== undefined && paths.indexOf(path) < at);
  if (twice < 0) return ok({ ...rules.value, layout, columns });
  const message = `The columns ${shown(headings[paths.indexOf(paths[twice])])} and ${shown(headings[twice])} mean the same. Keep one.`;
  return unreadableAt(undefined, "duplicate", message);
}

function characterIn(
  { cells }: GridRow,
  { game, pack, layout, columns }: Plan,
  arrival: Arrival,
): Promise<Result<Subject>> {
  let row: Row = { game: game.id };
  const levels = new Map<Column, object[]>();
  for (const [at, column] of columns.entries()) {
    const cell = cells[at] ?? "";
    if (!column || cell.trim() === "" || column.path[0] === "derived") continue;
    const all = layout.COLUMNS.find(({ form, path }) => form === LEVELS && isSame(path, column.path.slice(0, -1)));
    // A skill's own column joins the list in the column of all skills, where the reader can see one given twice.
    if (all) levels.set(all, [...(levels.get(all) ?? []), { [String(column.path.at(-1))]: column.form.read(cell) }]);
    else row = patched(row, [{ path: column.path, value: column.form.read(cell) }]);
  }
  for (const [{ path }, own] of levels)
    row = patched(row, [{ path, value: [valueAt(row, path), own].flat().filter(isRecord) }]);
  return characterOfRow(row, layout, "Carried over from a spreadsheet", { ...arrival, pack });
}

/** The derived columns in which the row says something else than its own values give. */
function staleIn({ cells }: GridRow, { layout, columns }: Plan, { game, pack, dossier }: Subject): string[] {
  const given = columns.flatMap((column, at) =>
    column?.path[0] === "derived" && cells[at]?.trim() ? [{ column, cell: cells[at] }] : [],
  );
  const row = given.length > 0 ? layout.rowOf(personaOf(game, dossier), pack) : {};
  const gist = (column: Column, cell: string): string => nameKey(JSON.stringify(column.form.read(cell)));
  const differs = ({ column, cell }: (typeof given)[number]): boolean => {
    const due = String(cellOf(row, column));
    return cell !== due && gist(column, cell) !== gist(column, due);
  };
  return given.filter(differs).map(({ column }) => column.heading);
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
