import type { Block, Figure } from "../files/printed.ts";
import type { Explained } from "../rules/explained.ts";
import { padded, table, widthOf, wrapped } from "./layout.ts";
import { pageWidth, paint } from "./terminal.ts";

const GUTTER = 4;

export function heading(title: string): string {
  const rule = "─".repeat(Math.max(0, pageWidth() - widthOf(title) - 1));
  return `${paint.accent(paint.bold(title))} ${paint.dim(rule)}`;
}

/** A part of a sheet under its heading. With `explains`, each figure has its sum and its rule's origin. */
export function blockText(block: Block, explains: boolean): string {
  return `${heading(block.title)}\n${explains ? explained(block) : compact(block)}`;
}

function compact(block: Block): string {
  if (block.kind === "facts") return factsText(block.figures);
  if (block.kind === "figures") {
    const rows = block.figures.map(({ label, value }) => [label, paint.bold(String(value))]);
    return inColumns(rows, (part) => table(part, { align: "lr" }), 1);
  }
  const { head, align } = block;
  const rows = block.rows.map(({ cells }) =>
    cells.map((cell, at) => (at === cells.length - 1 && align[at] === "r" ? paint.bold(String(cell)) : cell)),
  );
  return align.endsWith("r") ? inColumns(rows, (part) => table(part, { head, align }), 4) : table(rows, { align });
}

function factsText(figures: readonly Figure[]): string {
  const rows = figures.flatMap(({ label, value }) =>
    String(value)
      .split(/\r?\n/)
      .map((line, index) => [index === 0 ? paint.dim(label) : "", line]),
  );
  return table(rows);
}

/** Sets rows side by side in as many columns as fit, up to three, with at least `fewest` rows in each. */
function inColumns<Row>(rows: readonly Row[], draw: (rows: readonly Row[]) => string, fewest: number): string {
  for (let columns = Math.min(3, Math.floor(rows.length / fewest)); columns > 1; columns--) {
    const depth = Math.ceil(rows.length / columns);
    const parts = Array.from({ length: Math.ceil(rows.length / depth) }, (_, at) =>
      draw(rows.slice(at * depth, (at + 1) * depth)).split("\n"),
    );
    const widths = parts.map((lines) => Math.max(...lines.map(widthOf)));
    const share = Math.floor((pageWidth() + GUTTER) / columns);
    const isEven = widths.every((width) => width + GUTTER <= share);
    if (widths.reduce((all, width) => all + width + GUTTER, -GUTTER) > pageWidth()) continue;
    const lineAt = (row: number): string =>
      parts.map((lines, at) => padded(lines[row] ?? "", isEven ? share : (widths[at] ?? 0) + GUTTER)).join("");
    return (parts[0] ?? []).map((_, row) => lineAt(row).trimEnd()).join("\n");
  }
  return draw(rows);
}

function explained(block: Block): string {
  if (block.kind === "facts" || (block.kind === "table" && !block.rows.some(({ why }) => why))) return compact(block);
  const figures =
    block.kind === "figures"
      ? block.figures
      : block.rows.map(({ cells, why }) => ({ label: String(cells[0]), value: cells.at(-1) ?? "", why }));
  return figuresExplained(figures);
}

export function figuresExplained(figures: readonly Figure[]): string {
  const rows = figures.map(({ label, value, why }) => [label, paint.bold(String(value)), why ? sumText(why) : ""]);
  return table(rows, { align: "lr" });
}

function sumText({ steps, rule }: Explained<unknown>): string {
  const sum = steps.map(({ label, figure }) => `${label}: ${figure}`).join("; ");
  return `${sum} ${paint.dim(`[${rule.title}, ${rule.origin}]`)}`.trimStart();
}

/** Prose with a hanging indent. */
export function item(mark: string, text: string): string {
  return `${mark} ${wrapped(text, pageWidth() - 2).join("\n  ")}`;
}
