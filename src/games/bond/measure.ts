/** Heights and weights as people type them. Metric figures round to the inch or pound, so both units give one row. */

const CM_PER_INCH = 2.54;
const KG_PER_POUND = 0.45359237;

const NUMBER = String.raw`(\d{1,4}(?:[.,]\d{1,2})?)`;
const FEET = String.raw`(?:['’‘′´\x60]|ft\.?|feet|foot)`;
const INCHES = String.raw`(?:["”“″]|''|’’|in\.?|ins|inch|inches)`;
const METRES = "(?:m|metres?|meters?)";
const POUNDS = String.raw`(?:lbs?\.?|pounds?)`;

type Form = readonly [pattern: RegExp, amount: (first: number, second: number) => number];

const form = (pattern: string, amount: Form[1]): Form => [new RegExp(`^${pattern}$`, "i"), amount];

const HEIGHTS: readonly Form[] = [
  form(String.raw`(\d) ?${FEET}(?:,? ?${NUMBER} ?${INCHES}?)?`, (feet, inches) =>
    inches < 12 ? feet * 12 + inches : 0,
  ),
  form(`${NUMBER} ?${INCHES}`, (inches) => inches),
  form(`${NUMBER} ?(?:cm|centimetres?|centimeters?)`, (cm) => cm / CM_PER_INCH),
  form(`${NUMBER} ?${METRES}`, (metres) => (metres * 100) / CM_PER_INCH),
  form(String.raw`(\d) ?m ?(\d\d)(?: ?cm)?`, (metres, cm) => (metres * 100 + cm) / CM_PER_INCH),
  // Only centimetres make sense of these bare figures.
  form(String.raw`(1[2-9]\d|2[0-4]\d)`, (cm) => cm / CM_PER_INCH),
];

const WEIGHTS: readonly Form[] = [
  form(`${NUMBER} ?${POUNDS}`, (pounds) => pounds),
  form(`${NUMBER} ?(?:kgs?|kilos?|kilograms?)`, (kg) => kg / KG_PER_POUND),
  form(String.raw`${NUMBER} ?(?:st\.?|stones?)(?:,? ?${NUMBER} ?${POUNDS}?)?`, (stone, pounds) =>
    pounds < 14 ? stone * 14 + pounds : 0,
  ),
];

function measured(text: string, forms: readonly Form[], least: number, most: number): number | undefined {
  const figure = (digits = "0"): number => Number(digits.replace(",", "."));
  for (const [pattern, amountOf] of forms) {
    const parts = pattern.exec(text);
    if (!parts) continue;
    const amount = Math.round(amountOf(figure(parts[1]), figure(parts[2])));
    return amount >= least && amount <= most ? amount : undefined;
  }
  return undefined;
}

export function inchesIn(height: string): number | undefined {
  return measured(height, HEIGHTS, 24, 108);
}

export function poundsIn(weight: string): number | undefined {
  return measured(weight, WEIGHTS, 25, 1000);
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
