import { gap, type Strip, sticking, together } from "./flow.ts";
import type { Row, Table } from "./parts.ts";
import type { Pen, Style } from "./pen.ts";
import { baseline, lineHeight, paragraph, SMALL } from "./type.ts";

const SMALLEST = 6;
const GUTTER = 3.5;

interface Grid {
  readonly size: number;
  readonly widths: readonly number[];
}

function styleOf({ marked }: Table, size: number, column: number, isHead: boolean): Style {
  const isMarked = marked?.includes(column);
  if (isHead) return { face: isMarked ? "bold" : "text", size: Math.min(size, 7), colour: isMarked ? "ink" : "muted" };
  return { face: isMarked ? "bold" : "text", size };
}

function asideStyle(size: number): Style {
  return { ...SMALL, size: size * 0.75 };
}

const sum = (figures: readonly number[]): number => figures.reduce((all, each) => all + each, 0);

/** The largest type at which no word must be broken, and the columns' widths in it. */
function gridOf(pen: Pen, table: Table, width: number): Grid {
  const { head, rows, align, isDense } = table;
  for (let size = isDense ? 7.25 : 8.5; ; size -= 0.25) {
    const widest = (column: number, split: (cell: string) => string[]): number => {
      let most = 0;
      for (const [at, cells] of [head, ...rows.map((row) => row.cells)].entries()) {
        const style = styleOf(table, size, column, at === 0);
        // A head wraps sooner than it widens its column.
        const pieces = (at === 0 ? words : split)(String(cells[column] ?? ""));
        for (const piece of pieces) most = Math.max(most, pen.width(piece.slice(0, 200), style));
      }
      for (const { cells, asides } of rows) {
        if (!asides?.[column]) continue;
        const own = pen.width(String(cells[column]), styleOf(table, size, column, false));
        most = Math.max(most, 2 * Math.max(own, pen.width(asides[column], asideStyle(size))) + 2);
      }
      return most + GUTTER + 0.1;
    };
    const least = head.map((_, column) => Math.min(width / 3, widest(column, words)));
    const most = head.map((_, column) =>
      Math.min(
        width,
        widest(column, (cell) => [cell]),
      ),
    );
    if (sum(most) <= width) return { size, widths: eased(most, align, width) };
    const fitsSmaller = size > 7 && (sum(most) * 7) / size < width;
    if (fitsSmaller || (sum(least) > width * 0.9 && size > SMALLEST)) continue;
    if (sum(least) >= width) return { size, widths: least.map((each) => (each * width) / sum(least)) };
    return { size, widths: shared(least, most, width) };
  }
}

function words(cell: string): string[] {
  return cell.split(/\s/);
}

/** Spare room first evens out the columns of figures, and then goes to all alike. A last column of prose takes it all. */
function eased(widths: readonly number[], align: string, width: number): number[] {
  const spare = width - sum(widths);
  if (align[widths.length - 1] === "l") {
    const each = Math.min(8, spare / widths.length);
    return widths.map((own, column) => own + (column < widths.length - 1 ? each : spare - each * column));
  }
  const widest = Math.max(0, ...widths.filter((_, column) => align[column] !== "l"));
  const wanted = widths.map((own, column) => (align[column] === "l" ? 0 : widest - own));
  const share = Math.min(1, spare / (sum(wanted) || 1));
  const rest = (spare - share * sum(wanted)) / widths.length;
  return widths.map((own, column) => own + share * (wanted[column] ?? 0) + rest);
}

/** Columns that need little to stay on one line get it first. */
function shared(least: readonly number[], most: readonly number[], width: number): number[] {
  const widths = [...least];
  const wants = most.map((own, column) => ({ column, want: own - (least[column] ?? 0) }));
  let spare = width - sum(least);
  for (const [served, { column, want }] of wants.sort((a, b) => a.want - b.want).entries()) {
    const given = Math.min(want, spare / (wants.length - served));
    widths[column] = (widths[column] ?? 0) + given;
    spare -= given;
  }
  return widths;
}

export function tableStrips(pen: Pen, table: Table, width: number): Strip[] {
  const { align, rows, marked = [], isDense } = table;
  const { size, widths } = gridOf(pen, table, width);
  const lefts = widths.map((_, column) => sum(widths.slice(0, column)));
  const pad = isDense ? 0.5 : 1.2;

  function lineStrips({ cells, asides }: Row, isHead: boolean): Strip[] {
    const styles = widths.map((_, column) => styleOf(table, size, column, isHead));
    const lines = styles.map((style, at) => pen.lines(String(cells[at] ?? ""), style, (widths[at] ?? 0) - GUTTER));
    const count = Math.max(1, ...lines.map(({ length }) => length));
    const line: Style = { face: "text", size: isHead ? Math.min(size, 7) : size };
    return Array.from({ length: count }, (_, at): Strip => {
      const above = at === 0 ? pad : 0;
      const height = above + lineHeight(line) + (at === count - 1 ? pad : 0);
      function draw(x: number, y: number): void {
        for (const [column, style] of styles.entries()) {
          const [left, across, side] = [x + (lefts[column] ?? 0), widths[column] ?? 0, align[column] ?? "c"];
          if (marked.includes(column) && side === "c") pen.box(left, y + 0.2, across, height - 0.2, "wash");
          // Heads stand on their last line.
          const text = lines[column]?.[isHead ? at - count + (lines[column]?.length ?? 0) : at] ?? "";
          const offset = { l: 0, c: across / 2, r: across - GUTTER / 2 }[side] ?? 0;
          const [start, level, aside] = [left + offset, y + above + baseline(line), at === 0 && asides?.[column]];
          pen.text(text, start, level, style, aside ? "r" : side);
          if (aside) pen.text(aside, start + 2, level, asideStyle(size));
        }
      }
      return { height, draw };
    });
  }

  const rule = (isStrong?: boolean): Strip => ({
    height: 0,
    draw: (x, y) => pen.rule(x, y, width, isStrong ? "muted" : "line", isStrong ? 0.5 : 0.3),
  });
  const head = table.head.some(Boolean) ? sticking([...lineStrips({ cells: table.head }, true), rule(true)]) : [];
  const body = rows.flatMap((row, at) => {
    const { note } = row;
    const noted = note
      ? [...paragraph(pen, note, { ...SMALL, size: Math.min(SMALL.size, size - 0.75) }, width, 8), gap(1.5)]
      : [];
    return together([...lineStrips(row, false), ...noted, rule(rows[at + 1]?.isRuled)]);
  });
  return [...head, ...body.map((strip) => ({ ...strip, head }))];
}
