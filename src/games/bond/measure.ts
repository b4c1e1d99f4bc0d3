/** Heights and weights as people type them. Metric figures round to the inch or pound, so both units give one row. */

const CM_PER_INCH = 2.54;
const KG_PER_POUND = 0.45359237;

/** A figure and its unit, and perhaps a second pair: "5 ft, 9 in". */
const PARTS = /^(\d{1,4}(?:[.,]\d\d?)?)(?: ?([^\d ,]+)(?:,? ?(\d{1,4}(?:[.,]\d\d?)?) ?([^\d ,]*))?)?$/;

const FEET = ["'", "’", "‘", "′", "´", "`", "ft", "ft.", "feet", "foot"];
const INCHES = ['"', "”", "“", "″", "''", "’’", "in", "in.", "ins", "inch", "inches"];
const CENTIMETRES = ["cm", "centimetre", "centimetres", "centimeter", "centimeters"];
const METRES = ["m", "metre", "metres", "meter", "meters"];
const POUNDS = ["lb", "lb.", "lbs", "lbs.", "pound", "pounds"];
const KILOGRAMS = ["kg", "kgs", "kilo", "kilos", "kilogram", "kilograms"];
const STONE = ["st", "st.", "stone", "stones"];

interface Part {
  readonly digits: string;
  readonly figure: number;
  readonly unit: string;
}

function measured(
  text: string,
  amountOf: (first: Part, second?: Part) => number,
  least: number,
  most: number,
): number | undefined {
  const [, first, unit = "", second, secondUnit = ""] = PARTS.exec(text.toLowerCase()) ?? [];
  if (first === undefined) return undefined;
  const part = (digits: string, unit: string): Part => ({ digits, figure: Number(digits.replace(",", ".")), unit });
  const amount = Math.round(amountOf(part(first, unit), second === undefined ? undefined : part(second, secondUnit)));
  return amount >= least && amount <= most ? amount : undefined;
}

/** The smaller part of a measure, whose unit may go unsaid: the 9 of 5'9. */
function remainder(part: Part | undefined, units: readonly string[], below: number): number {
  if (!part) return 0;
  return (part.unit === "" || units.includes(part.unit)) && part.figure < below ? part.figure : Number.NaN;
}

function inches({ digits, figure, unit }: Part, second?: Part): number {
  if (digits.length === 1 && FEET.includes(unit)) return figure * 12 + remainder(second, INCHES, 12);
  if (second) {
    const isMetric = digits.length === 1 && unit === "m" && second.digits.length === 2;
    return isMetric ? (figure * 100 + remainder(second, CENTIMETRES, 100)) / CM_PER_INCH : Number.NaN;
  }
  if (INCHES.includes(unit)) return figure;
  if (METRES.includes(unit)) return (figure * 100) / CM_PER_INCH;
  // Only centimetres make sense of these bare figures.
  const isBare = unit === "" && digits.length === 3 && figure >= 120 && figure < 250;
  return isBare || CENTIMETRES.includes(unit) ? figure / CM_PER_INCH : Number.NaN;
}

function pounds({ figure, unit }: Part, second?: Part): number {
  if (STONE.includes(unit)) return figure * 14 + remainder(second, POUNDS, 14);
  if (second) return Number.NaN;
  if (POUNDS.includes(unit)) return figure;
  return KILOGRAMS.includes(unit) ? figure / KG_PER_POUND : Number.NaN;
}

export function inchesIn(height: string): number | undefined {
  return measured(height, inches, 24, 108);
}

export function poundsIn(weight: string): number | undefined {
  return measured(weight, pounds, 25, 1000);
}

export function heightText(inches: number): string {
  return `${Math.floor(inches / 12)}'${inches % 12}"`;
}

export function weightText(pounds: number): string {
  return `${pounds} lb`;
}

export function inCentimetres(inches: number): number {
  return Math.round(inches * CM_PER_INCH);
}

export function inKilograms(pounds: number): number {
  return Math.round(pounds * KG_PER_POUND);
}
