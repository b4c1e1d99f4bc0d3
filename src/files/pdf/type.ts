import type { Strip } from "./flow.ts";
import type { Pen, Style } from "./pen.ts";

export const TEXT: Style = { face: "text", size: 8.5 };
export const BOLD: Style = { face: "bold", size: 8.5 };
export const SMALL: Style = { face: "text", size: 7.25, colour: "muted" };
export const EYEBROW: Style = { face: "label", size: 6.75, colour: "accent", spacing: 0.5 };

const LEADING = 1.25;

export function lineHeight({ size }: Style): number {
  return size * LEADING;
}

/** Where the baseline is, below the top of a line. */
export function baseline({ size }: Style): number {
  return size * 0.96;
}

export function paragraph(pen: Pen, text: string, style: Style, width: number, indent = 0): Strip[] {
  return pen.lines(text, style, width - indent).map((line) => ({
    height: lineHeight(style),
    draw: (x, y) => pen.text(line, x + indent, y + baseline(style), style),
  }));
}

/** The size, down to `least`, at which text fits on one line. */
export function fitted(pen: Pen, text: string, style: Style, width: number, least: number): Style {
  return {
    ...style,
    size: Math.max(least, Math.min(style.size, (0.99 * style.size * width) / pen.width(text, style))),
  };
}

/** A section's title, over its rule. */
export function titleStrips(pen: Pen, title: string, aside: string, width: number): Strip[] {
  const isDisplay = pen.look.titles === "display";
  const style: Style = isDisplay ? { face: "display", size: 11 } : { face: "label", size: 8, spacing: 0.6 };
  const room = width - Math.min(width / 2, pen.width(aside, SMALL) + 6);
  const note = fitted(pen, aside, SMALL, width - room, 0);
  const rule: Strip = {
    height: 4.5,
    draw(x, y) {
      pen.text(aside, x + width, y - lineHeight(style) + baseline(style), note, "r");
      pen.rule(x, y + 1, width, "ink", isDisplay ? 0.9 : 0.4);
      if (!isDisplay) pen.rule(x, y + 1, 18, "accent", 1.6);
    },
  };
  return [...paragraph(pen, isDisplay ? title : title.toUpperCase(), style, room), rule];
}
