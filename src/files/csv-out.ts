import Papa from "papaparse";
import { valueAt } from "../rules/data.ts";
import { personaOf } from "../rules/game.ts";
import type { Subject } from "./character-file.ts";
import { type Column, FIRST_COLUMNS, LAST_COLUMNS, type Row } from "./columns.ts";
import { layoutsOf } from "./layouts.ts";

/** Text that a spreadsheet would run, which gets an apostrophe before it. One that is there already gets another. */
export const FORMULA = /^'*(?:[\t\r]|\s*[-=+@＝＋－＠])/;

export function cellOf(row: Row, { path, form }: Column): string | number {
  const value = valueAt(row, path);
  return value === undefined ? "" : form.write(value);
}

/** A character to a row, with today's values. The byte-order mark is what makes Excel read accents rightly. */
export async function csv(subjects: readonly Subject[]): Promise<string> {
  const own = new Set<string>();
  const rows: Map<string, string | number>[] = [];
  for (const { game, pack, dossier } of subjects) {
    const { COLUMNS, rowOf } = await layoutsOf(game.id).rows();
    const row = rowOf(personaOf(game, dossier), pack);
    for (const { heading } of COLUMNS) own.add(heading);
    rows.push(
      new Map([...FIRST_COLUMNS, ...COLUMNS, ...LAST_COLUMNS].map((column) => [column.heading, cellOf(row, column)])),
    );
  }
  const fields = [
    ...FIRST_COLUMNS.map(({ heading }) => heading),
    ...own,
    ...LAST_COLUMNS.map(({ heading }) => heading),
  ];
  const data = rows.map((cells) => fields.map((heading) => cells.get(heading) ?? ""));
  const quotes = (cell: unknown): boolean => typeof cell === "string" && /[;\t]/.test(cell);
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
