import type { Chance } from "../dice/chance.ts";
import { pageWidth, paint, type Style, unpainted } from "./terminal.ts";

const NARROW = /^[ -\u02ff\u2000-\u27ff]*$/;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\u{1f300}-\u{3ffff}]/gu;

/** The columns that a text takes on a terminal. */
export function widthOf(text: string): number {
  const plain = unpainted(text);
  return NARROW.test(plain) ? plain.length : plain.normalize().replace(WIDE, "  ").length;
}

export function padded(text: string, width: number, side: "left" | "right" = "left"): string {
  const gap = " ".repeat(Math.max(0, width - widthOf(text)));
  return side === "left" ? text + gap : gap + text;
}

/** Breaks text into lines at spaces. */
export function wrapped(text: string, width = pageWidth()): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    let [line, used] = ["", 0];
    for (const word of paragraph.split(" ")) {
      const needed = widthOf(word);
      if (used > 0 && used + 1 + needed > width) {
        lines.push(line);
        [line, used] = ["", 0];
      }
      line += used > 0 ? ` ${word}` : word;
      used += needed + (used > 0 ? 1 : 0);
    }
    return [...lines, line];
  });
}

export interface TableLayout {
  readonly head?: readonly string[];
  /** A letter for each column: `l` or `r`. Columns past its end keep to the left. */
  readonly align?: string;
  readonly indent?: number;
}

/** Rows in aligned columns. A last column of prose wraps within the page. */
export function table(rows: readonly (readonly (string | number)[])[], layout: TableLayout = {}): string {
  const { head, align = "", indent = 0 } = layout;
  const all = [...(head ? [head.map(paint.dim)] : []), ...rows].map((row) =>
    row.map((cell) => String(cell).replace(/\s*\n\s*/g, " ")),
  );
  const widths: number[] = [];
  for (const row of all) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  const last = widths.length - 1;
  const before = widths.slice(0, last).reduce((used, width) => used + width + 2, indent);
  const room = Math.max(24, pageWidth() - before);
  const cellAt = (cell: string, at: number): string => {
    if (align[at] === "r") return padded(cell, widths[at] ?? 0, "right");
    if (at < last) return padded(cell, widths[at] ?? 0);
    return widthOf(cell) > room ? wrapped(cell, room).join(`\n${" ".repeat(before)}`) : cell;
  };
  return all.map((row) => (" ".repeat(indent) + row.map(cellAt).join("  ")).trimEnd()).join("\n");
}

/** One result on an odds bar. */
export interface Share {
  readonly label: string;
  readonly chance: Chance;
  /** The rolls that give it: "1–8". */
  readonly rolls?: string;
  /** Drawn as a gap: a failure or a miss. */
  readonly isEmpty?: boolean;
}

const FILLS = ["█", "▓", "▒", "░"];
const CELLS = 50;

/** One strip cut into the results, with a key below it. `landed` marks a place on it, from 0 to 1. */
export function oddsBar(shares: readonly Share[], landed?: number): string {
  const cells = Math.min(CELLS, pageWidth() - 2);
  const possible = shares.filter(({ chance }) => chance.ways > 0n);
  const fillOf = (share: Share): string => {
    const fill = FILLS[shares.filter(({ isEmpty }) => !isEmpty).indexOf(share) % FILLS.length];
    return share.isEmpty || !fill ? "·" : fill;
  };
  const styleOf = ({ isEmpty }: Share): Style => (isEmpty ? paint.dim : paint.accent);
  let [reached, drawn] = [0, 0];
  const strip = possible.map((share, index) => {
    reached += Number(share.chance);
    // Whatever can happen has at least one cell.
    const end = Math.min(Math.max(drawn + 1, Math.round(reached * cells)), cells - (possible.length - 1 - index));
    const part = fillOf(share).repeat(Math.max(0, end - drawn));
    drawn = end;
    return styleOf(share)(part);
  });
  const at = Math.max(0, Math.min(cells - 1, Math.ceil((landed ?? 0) * cells) - 1));
  const marker = landed === undefined ? [] : [" ".repeat(at) + paint.bold("▲")];
  const key = shares.map((share) => [
    `${styleOf(share)(fillOf(share))} ${share.label}`,
    ...(shares.some(({ rolls }) => rolls) ? [share.rolls ?? ""] : []),
    share.chance.percent(),
  ]);
  return [strip.join(""), ...marker, table(key, { align: "lrr" })].join("\n");
}
