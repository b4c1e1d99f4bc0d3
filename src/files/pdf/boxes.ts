import type { Figure } from "../printed.ts";
import { type Strip, together } from "./flow.ts";
import type { Tick } from "./parts.ts";
import type { Pen, Style } from "./pen.ts";
import { fitted, SMALL } from "./type.ts";

function inRows<T>(items: readonly T[], most: number): T[][] {
  const rows = Math.ceil(items.length / Math.max(1, Math.floor(most)));
  const each = Math.ceil(items.length / rows);
  return Array.from({ length: rows }, (_, row) => items.slice(row * each, (row + 1) * each));
}

const FIGURE_SIZES = {
  large: { value: 21, height: 41, least: 56 },
  usual: { value: 12, height: 29, least: 50 },
  small: { value: 11, height: 24, least: 28 },
} as const;

/** Values in boxes, each over its name. */
export function figureStrips(
  pen: Pen,
  figures: readonly Figure[],
  size: "large" | "small" | undefined,
  width: number,
): Strip[] {
  const { value: points, height, least } = FIGURE_SIZES[size ?? "usual"];
  const style: Style = { face: size === "large" ? "display" : "bold", size: points };
  return inRows(figures, width / least).map((row) => ({
    height,
    draw(x, y) {
      // Large boxes are all alike. The others are as wide as their words need.
      const needs = row.map(({ label, value }) =>
        size ? 1 : 14 + Math.max(pen.width(label, SMALL), pen.width(String(value), style)),
      );
      const unit = width / needs.reduce((sum, each) => sum + each, 0);
      let left = x;
      for (const [at, { label, value }] of row.entries()) {
        const across = unit * (needs[at] ?? 1);
        const [middle, room] = [left + across / 2, across - 4];
        pen.box(left, y, across, height, "line", 0.5);
        pen.text(String(value), middle, y + height * 0.55, fitted(pen, String(value), style, room, 0), "c");
        pen.text(label, middle, y + height - height / 7, fitted(pen, label, SMALL, room, 0), "c");
        left += across;
      }
    },
  }));
}

const BOX = 9;

/** Numbers go inside their boxes, and words under them. */
export function tickStrips(pen: Pen, label: string, ticks: readonly Tick[], width: number): Strip[] {
  const isWorded = ticks.some((tick) => typeof tick.label === "string");
  const indent = label ? 28 : 0;
  const tiny: Style = { ...SMALL, size: isWorded ? 6.5 : 5.5 };
  const needs = ticks.map((tick) => (isWorded ? pen.width(String(tick.label), tiny) + 4 : BOX + 2));
  const spare = isWorded ? (width - indent - needs.reduce((sum, each) => sum + each, 0)) / ticks.length : 0;
  const rows = inRows([...ticks.entries()], isWorded ? ticks.length : (width - indent + 2) / (BOX + 2));
  const strips = rows.map((row, index): Strip => {
    function draw(x: number, y: number): void {
      if (index === 0) pen.text(label, x, y + BOX - 0.5, SMALL);
      let left = x + indent;
      for (const [at, { label: own, isTicked, isMarked }] of row) {
        const across = (needs[at] ?? 0) + spare;
        const middle = left + (isWorded ? across : BOX) / 2;
        pen.box(middle - BOX / 2, y + 1.5, BOX, BOX, isMarked ? "ink" : "muted", isMarked ? 1.2 : 0.5);
        pen.text(String(own), middle, y + (isWorded ? BOX + 9 : BOX - 1), tiny, "c");
        if (isTicked)
          pen.stroke({ path: "M-4 -4L4 4M4 -4L-4 4", colour: "ink", width: 1.2 }, middle, y + 1.5 + BOX / 2);
        left += across;
      }
    }
    return { height: BOX + (isWorded ? 11 : 2.5), draw };
  });
  return together(strips);
}
