import { type GearEntry, gearItem } from "../rules/common-keys.ts";
import { isRecord } from "../rules/data.ts";

/** How a value sits in one cell of a spreadsheet. The game's own reader judges whatever `read` gives. */
export interface CellForm {
  write(value: unknown): string | number;
  read(cell: string): unknown;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A name that could be taken for more than a name goes in quotes. */
const guarded = (name: string, marks = /[;,"=:\n]|^[^(]*\)|\([^)]*$/): string =>
  marks.test(name) ? JSON.stringify(name) : name;

function unguarded(typed: string): string {
  try {
    return typed.startsWith('"') ? String(JSON.parse(typed)) : typed;
  } catch {
    return typed;
  }
}

/** Splits at semicolons, commas and line breaks, outside quotes and brackets. */
function itemsIn(cell: string): string[] {
  const items = cell.match(/(?:"(?:[^"\\]|\\.){0,600}"|\([^()]{0,600}\)|[^;,\r\n]){1,1000}/g) ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}

export const TEXT: CellForm = {
  write: (value) => (typeof value === "number" ? value : String(value)),
  read: (cell) => cell,
};

/** A spreadsheet may have given a whole number two decimals. */
export const WHOLE: CellForm = { write: TEXT.write, read: (cell) => cell.trim().replace(/[.,]00?$/, "") };

/** A sum that a spreadsheet may have dressed up: "$12,000.00", "12 000". */
export const AMOUNT: CellForm = {
  write: TEXT.write,
  read(cell) {
    const digits = cell
      .replace(/\p{Sc}/gu, "")
      .trim()
      .replace(/[.,]00?$/, "");
    return /^[-−]?[1-9]\d{0,2}([,.\s'’]\d{3})+$/.test(digits) ? digits.replace(/[,.\s'’]/g, "") : digits;
  },
};

export const SWITCH: CellForm = { write: (value) => (value ? "yes" : "no"), read: (cell) => cell };

/** Sentences, one to a line. */
export const LINES: CellForm = { write: (value) => listOf(value).join("\n"), read: (cell) => cell.split("\n") };

/** "Superstition; Greed". */
export const NAMES: CellForm = {
  write: (value) =>
    listOf(value)
      .map((name) => guarded(String(name)))
      .join("; "),
  read: (cell) => itemsIn(cell).map(unguarded),
};

/** "Driving 6; Stealth 3", or "Recon-2". */
export const LEVELS: CellForm = {
  write: (value) =>
    Object.entries(isRecord(value) ? value : {})
      .map(([name, level]) => `${guarded(name)} ${level}`)
      .join("; "),
  read: (cell) =>
    itemsIn(cell).map((item) => {
      const [, name = item, level = "nothing"] = /^(.*?[^\s:=])(?:[\s:=]+|(?<!\d)-?)(-?\d[\d.]*)$/.exec(item) ?? [];
      return { [unguarded(name)]: level };
    }),
};

/** "Tool kit; Spare fuses × 3 (0.5 kg); Helmet (not worn)". */
export const GEAR: CellForm = {
  write: (value) => listOf(value).filter(isGear).map(gearText).join("; "),
  read: (cell) => itemsIn(cell).map(gearIn),
};

function isGear(entry: unknown): entry is GearEntry {
  return typeof entry === "string" || isRecord(entry);
}

function gearText(entry: GearEntry): string {
  const { name, kg, count = 1, worn } = gearItem(entry);
  const details = [kg !== undefined && `${kg} kg`, worn !== undefined && (worn ? "worn" : "not worn")].filter(Boolean);
  const shown = guarded(name, /[;,"×()\n]| x ?\d+$/i);
  return `${shown}${count === 1 ? "" : ` × ${count}`}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}

function gearIn(item: string): object {
  const form = /^(.+?)(?:(?: ?×| x) ?(\d+))?(?: ?\((?:([\d.,]+) ?kg)?[,; ]*(not worn|worn)?\))?$/i;
  const [, name = item, count, kg, worn] = form.exec(item) ?? [];
  return { name: unguarded(name), count, kg, worn: worn && worn.toLowerCase() === "worn" };
}

/** With a decimal point or a decimal comma. */
export const DECIMAL: CellForm = { write: TEXT.write, read: (cell) => Number(cell.replace(",", ".")) };
