import type { Figures } from "../../rules/figures.ts";
import type { Origin } from "../../rules/origin.ts";
import type { Article } from "../../rules/reference.ts";
import type { Part } from "./parts.ts";

/** More letters than this in a cell make it prose. */
const PROSE = 16;
/** In a table with more columns than this, those that few rows use become notes. */
const ROOMY = 6;

/** A rule of the reference, for paper. */
export function articlePart({ title, text, origin, figures }: Article): Part {
  return { kind: "group", title, aside: origin, text, parts: figures.map((each) => figuresPart(each, origin)) };
}

function figuresPart({ title = "", columns, rows }: Figures, usual: Origin): Part {
  const [first] = rows;
  if (first?.heading === "") {
    const figures = columns.map((label, at) => ({ label, value: first.cells[at]?.text ?? "" }));
    return { kind: "inline", figures: title ? [{ label: `${title}:`, value: "" }, ...figures] : figures };
  }
  const textsIn = (column: number): string[] => rows.flatMap(({ cells }) => cells[column]?.text ?? []);
  const isRare = (column: number): boolean => columns.length > ROOMY && textsIn(column).length < rows.length / 3;
  const isProse = (column: number): boolean => textsIn(column).some(({ length }) => length > PROSE);
  const shown = [...columns.keys()].filter((column) => !isRare(column));
  const rare = [...columns.keys()].filter(isRare);
  const isLong = title.length > PROSE;
  return {
    kind: "table",
    text: isLong ? `${title}:` : undefined,
    head: [isLong ? "" : title, ...shown.map((column) => columns[column] ?? "")],
    align: `l${shown.map((column) => (isProse(column) ? "l" : "c")).join("")}`,
    rows: rows.map(({ heading, origin = usual, cells }) => ({
      cells: [origin === usual ? heading : `${heading} (${origin})`, ...shown.map((at) => cells[at]?.text ?? "")],
      note: rare.flatMap((at) => (cells[at] ? `${cells[at].label}: ${cells[at].text}` : [])).join(". "),
    })),
    isDense: true,
  };
}
