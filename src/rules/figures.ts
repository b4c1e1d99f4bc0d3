import { isRecord } from "./data.ts";
import { type Guide, guided, labelOf } from "./guide.ts";
import { isOrigin, type Origin } from "./origin.ts";
import type { Path } from "./problem.ts";
import { signed } from "./words.ts";

/** One figure of a rule, and where in the pack it is. */
export interface Cell {
  readonly path: Path;
  readonly label: string;
  readonly text: string;
}

export interface FigureRow {
  readonly path: Path;
  readonly heading: string;
  /** Of an entry that does not share its rule's. */
  readonly origin?: Origin;
  /** One for each column. */
  readonly cells: readonly (Cell | undefined)[];
}

/** Some of a rule's figures. Loose ones are a single row with no heading, and bare names are rows with no columns. */
export interface Figures {
  readonly title?: string;
  readonly columns: readonly string[];
  readonly rows: readonly FigureRow[];
}

type Part = readonly [step: string | number, label: string, value: unknown];

const UNSHOWN = ["aliases", "origin", "title"];

function partsOf(value: unknown, rule: string, key: string, guide: Guide): Part[] {
  if (isRecord(value)) return Object.entries(value).map(([name, part]) => [name, labelOf(guide, rule, name), part]);
  const headings = guided(guide.headings, rule, key);
  return Array.isArray(value) ? value.map((part, at) => [at, headings?.[at] ?? String(at + 1), part]) : [];
}

/** A figure of any shape, in a line. */
export function figureText(value: unknown, rule: string, guide: Guide): string {
  if (typeof value === "number") return value < 0 ? signed(value) : String(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map((part) => figureText(part, rule, guide)).join(", ") || "none";
  if (!isRecord(value)) return String(value ?? "none");
  const parts = Object.entries(value).filter(([key]) => !UNSHOWN.includes(key));
  return (
    parts.map(([key, part]) => `${labelOf(guide, rule, key)} ${figureText(part, rule, guide)}`).join("; ") || "none"
  );
}

/** Figures that stand beside one below zero are modifiers, and show their sign. */
function isBelowZero({ text }: Cell): boolean {
  return text.startsWith("−");
}

function withSign(cell: Cell): Cell {
  return Number(cell.text) > 0 ? { ...cell, text: signed(Number(cell.text)) } : cell;
}

/** Lays out a rule's figures by their shape alone, so that any rule of any game can be shown. */
export function figuresOf(rule: string, figures: Readonly<Record<string, unknown>>, guide: Guide): Figures[] {
  const isNested = (value: unknown): boolean => typeof value === "object" && value !== null;
  const isSpread = (key: string, value: unknown): boolean =>
    Array.isArray(value) && guided(guide.headings, rule, key) !== undefined;

  function cellsOf(path: Path, parts: readonly Part[]): Cell[] {
    return parts.map(([step, label, value]) => ({
      path: [...path, step],
      label,
      text: figureText(value, rule, guide),
    }));
  }

  function line(title: string | undefined, path: Path, cells: readonly Cell[]): Figures {
    const shown = title !== undefined && cells.some(isBelowZero) ? cells.map(withSign) : cells;
    return { title, columns: cells.map(({ label }) => label), rows: [{ path, heading: "", cells: shown }] };
  }

  function rowOf(path: Path, key: string, [step, label, value]: Part): Omit<FigureRow, "cells"> & { cells: Cell[] } {
    const here = [...path, step];
    const own = isRecord(value) ? value : {};
    const named = own.title ?? own.label ?? own.name;
    const heading = typeof named === "string" ? named : undefined;
    const parts = partsOf(value, rule, typeof step === "string" && isSpread(step, value) ? step : key, guide).filter(
      ([name, , part]) => !UNSHOWN.includes(String(name)) && name !== "upTo" && (part !== heading || name === "text"),
    );
    const cells = parts.flatMap((part) => {
      const [name, , inner] = part;
      const isWide = typeof name === "string" && isSpread(name, inner);
      return isWide ? cellsOf([...here, name], partsOf(inner, rule, name, guide)) : cellsOf(here, [part]);
    });
    const reach = typeof own.upTo === "number" ? `Up to ${own.upTo}` : undefined;
    return {
      path: here,
      heading: heading ?? reach ?? label,
      ...(isOrigin(own.origin) && { origin: own.origin }),
      cells,
    };
  }

  function table(title: string | undefined, path: Path, key: string, value: unknown): Figures {
    // A list's headings name its columns when its rows are lists too.
    const isGrid = Array.isArray(value) && value.every(Array.isArray);
    const rows = partsOf(value, rule, isGrid ? "" : key, guide).map((part) => rowOf(path, key, part));
    const columns = [...new Set(rows.flatMap(({ cells }) => cells.map(({ label }) => label)))];
    const isModifier = columns.map((column) =>
      rows.some(({ cells }) => cells.some((cell) => cell.label === column && isBelowZero(cell))),
    );
    const isBanded = rows[0]?.heading.startsWith("Up to ");
    return {
      title,
      columns,
      rows: rows.map((row) => ({
        ...row,
        heading: isBanded && !row.heading.startsWith("Up to ") ? "More" : row.heading,
        cells: columns.map((column, at) => {
          const cell = row.cells.find(({ label }) => label === column);
          return cell && isModifier[at] ? withSign(cell) : cell;
        }),
      })),
    };
  }

  const parts = partsOf(figures, rule, "", guide);
  const shapes = new Set(parts.map(([, , value]) => (isRecord(value) ? Object.keys(value).join() : undefined)));
  if (parts.length > 2 && shapes.size === 1 && !shapes.has(undefined)) return [table(undefined, [rule], "", figures)];

  const loose: Part[] = [];
  const laid = parts.flatMap((part): Figures[] => {
    const [step, label, value] = part;
    const [key, path] = [String(step), [rule, step]];
    const inner = partsOf(value, rule, key, guide);
    const title = key === "list" || key === "rows" ? undefined : label;
    if (inner.length > 0 && inner.every(([, , each]) => isNested(each))) return [table(title, path, key, value)];
    if (inner.length > 0 && (isRecord(value) || isSpread(key, value))) return [line(title, path, cellsOf(path, inner))];
    loose.push(part);
    return [];
  });
  return loose.length > 0 ? [line(undefined, [rule], cellsOf([rule], loose)), ...laid] : laid;
}
