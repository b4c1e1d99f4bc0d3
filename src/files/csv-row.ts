import { GAMES } from "../games/games.ts";
import { isRecord, isSame, valueAt } from "../rules/data.ts";
import { personaOf } from "../rules/game.ts";
import { type Catalogue, matchName, nameKey } from "../rules/names.ts";
import { ok, type Path, type Result } from "../rules/problem.ts";
import { shown } from "../rules/schema.ts";
import { listed } from "../rules/words.ts";
import { LEVELS } from "./cells.ts";
import { rulesIn, type Subject } from "./character-file.ts";
import { type Arrival, type Column, FIRST_COLUMNS, LAST_COLUMNS, type RowLayout } from "./columns.ts";
import type { GridRow } from "./csv-grid.ts";
import { cellOf } from "./csv-out.ts";
import { layoutsOf } from "./layouts.ts";
import type { Rules } from "./pack-file.ts";
import { unreadableAt } from "./place.ts";
import { characterOfRow } from "./row-character.ts";

/** How one pack reads the headings: a column for each, or none. */
export interface Plan extends Rules {
  readonly layout: RowLayout;
  readonly columns: readonly (Column | undefined)[];
  /** For a skill's own column, the column of all skills. */
  readonly lists: readonly (Column | undefined)[];
}

export const SHARED = [...FIRST_COLUMNS, ...LAST_COLUMNS];

export function catalogueOf(columns: readonly Column[]): Catalogue {
  return Object.fromEntries(columns.map(({ heading, aliases }) => [heading, { aliases }]));
}

export async function planFor(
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
  const lists = columns.map((column) =>
    layout.COLUMNS.find(({ form, path }) => form === LEVELS && isSame(path, column?.path.slice(0, -1))),
  );
  if (twice < 0) return ok({ ...rules.value, layout, columns, lists });
  const message = `The columns ${shown(headings[paths.indexOf(paths[twice])])} and ${shown(headings[twice])} mean the same. Keep one.`;
  return unreadableAt(undefined, "duplicate", message);
}

export function characterIn(
  { cells }: GridRow,
  { game, pack, layout, columns, lists }: Plan,
  arrival: Arrival,
): Promise<Result<Subject>> {
  const row: Record<string, unknown> = { game: game.id };
  const levels = new Map<Column, object[]>();
  for (const [at, column] of columns.entries()) {
    const cell = cells[at] ?? "";
    if (!column || cell.trim() === "" || column.path[0] === "derived") continue;
    const all = lists[at];
    // A skill's own column joins the list in the column of all skills, where the reader can see one given twice.
    if (all) levels.set(all, [...(levels.get(all) ?? []), { [String(column.path.at(-1))]: column.form.read(cell) }]);
    else put(row, column.path, column.form.read(cell));
  }
  for (const [{ path }, own] of levels) put(row, path, [valueAt(row, path), own].flat().filter(isRecord));
  return characterOfRow(row, layout, "Carried over from a spreadsheet", { ...arrival, pack });
}

function put(row: Record<string, unknown>, path: Path, value: unknown): void {
  let set = row;
  for (const step of path.slice(0, -1)) {
    const inner = set[step];
    set = set[step] = isRecord(inner) ? inner : {};
  }
  set[String(path.at(-1))] = value;
}

/** The derived columns in which the row says something else than its own values give. */
export function staleIn({ cells }: GridRow, { layout, columns }: Plan, { game, pack, dossier }: Subject): string[] {
  const given: { column: Column; cell: string }[] = [];
  for (const [at, column] of columns.entries()) {
    if (column?.path[0] === "derived" && cells[at]?.trim()) given.push({ column, cell: cells[at] });
  }
  const row = given.length > 0 ? layout.rowOf(personaOf(game, dossier), pack) : {};
  const gist = (column: Column, cell: string): string => nameKey(JSON.stringify(column.form.read(cell)));
  const differs = ({ column, cell }: (typeof given)[number]): boolean => {
    const due = String(cellOf(row, column));
    return cell !== due && gist(column, cell) !== gist(column, due);
  };
  return given.filter(differs).map(({ column }) => column.heading);
}
