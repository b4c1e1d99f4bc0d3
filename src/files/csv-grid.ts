import Papa from "papaparse";
import { FORMULA } from "./csv-out.ts";

export interface GridRow {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly line: number;
  readonly cells: readonly string[];
  /** It opens a quote that it does not close properly. */
  readonly isBroken: boolean;
}

/** The rows of a spreadsheet, from its headings down, less the empty ones. */
export interface Grid {
  readonly head: GridRow;
  readonly rows: readonly GridRow[];
}

const SEPARATORS = [",", ";", "\t", "|"];
const MOST_ABOVE_HEAD = 50;
const MOST_BROKEN = 50;

/** The separator is the one that makes most headings of a row, since a title above them would mislead a guess. */
export function gridIn(typed: string, isHeading: (cell: string) => boolean): Grid | undefined {
  const text = typed.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const top = text.slice(0, 50_000).split("\n", MOST_ABOVE_HEAD);
  const headings = (cells: readonly string[]): number => cells.filter(isHeading).length;
  const scores = SEPARATORS.map((separator) => Math.max(...top.map((line) => headings(line.split(separator)))));
  const best = Math.max(...scores);
  if (best < 2) return undefined;
  const rows = rowsIn(text, SEPARATORS[scores.indexOf(best)] ?? ",").filter(({ cells }) =>
    cells.some((cell) => cell.trim()),
  );
  const at = rows.findIndex(({ cells }) => headings(cells) >= Math.max(2, best / 2));
  const head = rows[at];
  return head && { head, rows: rows.slice(at + 1) };
}

/** A stray quote would swallow the rows below it, so reading starts again on the next line. */
function rowsIn(text: string, delimiter: string): GridRow[] {
  const rows: GridRow[] = [];
  let [line, broken] = [1, 0];
  for (let rest = text; rest !== ""; ) {
    const part = rest;
    let start = 0;
    rest = "";
    Papa.parse<string[]>(part, {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }, parser) {
        const isBroken = errors.length > 0;
        const nextLine = part.indexOf("\n", start) + 1;
        const resumes = isBroken && nextLine > 0 && broken++ < MOST_BROKEN;
        rows.push({ number: rows.length + 1, line, cells: data.map(unescaped), isBroken });
        line += resumes ? 1 : part.slice(start, meta.cursor).split("\n").length - 1;
        start = meta.cursor;
        if (resumes) {
          rest = part.slice(nextLine);
          parser.abort();
        }
      },
    });
  }
  return rows;
}

function unescaped(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
