import type { Figure } from "../printed.ts";
import { figureStrips, tickStrips } from "./boxes.ts";
import { gap, type Strip, sticking } from "./flow.ts";
import type { Part } from "./parts.ts";
import type { Pen, Style } from "./pen.ts";
import { tableStrips } from "./table.ts";
import { BOLD, baseline, lineHeight, paragraph, SMALL, TEXT, titleStrips } from "./type.ts";

/** Parts one under another. */
export function stacked(pen: Pen, parts: readonly Part[], width: number, between = 10): Strip[] {
  const filled = parts.map((part) => stripsOf(pen, part, width)).filter(({ length }) => length > 0);
  return filled.flatMap((strips, index) => (index > 0 ? [gap(between), ...strips] : strips));
}

/** Nothing, for a part with nothing in it. */
export function stripsOf(pen: Pen, part: Part, width: number): Strip[] {
  const { title, aside = "", text } = part;
  const body = bodyOf(pen, part, width);
  if (body.length === 0 && !text) return [];
  const heading = title ? sticking(titleStrips(pen, title, aside, width)) : [];
  const prose = text ? paragraph(pen, text, { ...SMALL, colour: "ink" }, width) : [];
  return [...heading, ...(text && body.length > 0 ? sticking([...prose, gap(2.5)]) : prose), ...body];
}

function bodyOf(pen: Pen, part: Part, width: number): Strip[] {
  switch (part.kind) {
    case "table":
      return part.rows.length > 0 ? tableStrips(pen, part, width) : [];
    case "figures":
      return figureStrips(pen, part.figures, part.size, width);
    case "facts":
      return factStrips(pen, part.figures, width);
    case "inline":
      return inlineStrips(pen, part.figures, width);
    case "ticks":
      return tickStrips(pen, part.label ?? "", part.ticks, width);
    case "group":
      return stacked(pen, part.parts, width, 4);
  }
}

/** Text that hangs beside its label. */
function factStrips(pen: Pen, facts: readonly Figure[], width: number): Strip[] {
  const widest = Math.max(0, ...facts.map(({ label }) => pen.width(label, SMALL)));
  const indent = widest && Math.min(width / 3, widest + 8);
  return facts.flatMap(({ label, value }) => {
    const labels = pen.lines(label, SMALL, indent - 4);
    const lines = pen.lines(String(value), TEXT, width - indent);
    const strips = Array.from({ length: Math.max(labels.length, lines.length) }, (_, at): Strip => {
      function draw(x: number, y: number): void {
        pen.text(labels[at] ?? "", x, y + baseline(TEXT), SMALL);
        pen.text(lines[at] ?? "", x + indent, y + baseline(TEXT), TEXT);
      }
      return { height: lineHeight(TEXT), draw };
    });
    return [...strips, gap(1.5)];
  });
}

/** Names and their values, run on in lines. */
function inlineStrips(pen: Pen, figures: readonly Figure[], width: number): Strip[] {
  const value: Style = { ...BOLD, size: 7.5 };
  const lines: { text: string; style: Style; at: number }[][] = [];
  let used = width;
  for (const figure of figures) {
    const whole = pen.width(`${figure.label} `, SMALL) + pen.width(String(figure.value), value);
    if (used + whole > width) used = width;
    for (const [text, style] of [[figure.label, SMALL] as const, [String(figure.value), value] as const]) {
      for (const piece of pen.lines(text, style, width).filter(Boolean)) {
        const needed = pen.width(piece, style);
        if (used + needed > width) {
          lines.push([]);
          used = 0;
        }
        lines.at(-1)?.push({ text: piece, style, at: used });
        used += needed + pen.width(" ", SMALL);
      }
    }
    used += 6;
  }
  return lines.map((line) => ({
    height: lineHeight(value) + 0.5,
    draw(x, y) {
      for (const { text, style, at } of line) pen.text(text, x + at, y + baseline(value), style);
    },
  }));
}
