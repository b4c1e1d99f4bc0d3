import { compounds, type Explosion, keptRanks, type Pool, type Span } from "./expression.ts";
import { isDigit, type Scanner } from "./scanner.ts";

export type Draft = { -readonly [Key in keyof Pool]: Pool[Key] };

/** After a space, a word is a modifier only if it could be nothing else, so that "khaki" and "recon" stay labels. */
const SPACED =
  /[kd][hl](?![a-z])|(?:k|p[hl]|r[ro]?|xo|e|min?|max?|cs|f) *[\d<>=≤≥]|x(?:o\b|[<>=≤≥]|\d)|d\d|[<>=≤≥]|!(?! *[a-z]{3})/y;
const WORD = /p[hl]|r[ro]?|![!po]?|xo?|e|min?|max?|cs|f/y;
const COMPARISON = / *(?:[<>]=?|[=≤≥]) *-?(?=\d)| *(?=\d)/y;
const FAR = Number.MAX_SAFE_INTEGER;
const EXPLOSIONS: Readonly<Record<string, Explosion>> = {
  "!": "add",
  x: "add",
  e: "add",
  "!o": "once",
  xo: "once",
  "!!": "compound",
  "!p": "penetrate",
};

/** Reads the modifiers of the dice that began at `start`, and leaves the scanner straight after the last. */
export function readModifiers(scanner: Scanner, pool: Draft, start: number): void {
  let target = start;
  for (;;) {
    const end = scanner.at;
    const next = scanner.next();
    if (next === "" || next === "+" || next === "-") {
      scanner.at = end;
      break;
    }
    const isSpaced = scanner.at > end;
    const { successes } = pool;
    if ((isSpaced && !scanner.sees(SPACED)) || !readModifier(scanner, pool, isSpaced)) {
      scanner.at = end;
      break;
    }
    if (pool.successes !== successes) target = end;
  }
  if (pool.successes && !compounds(pool) && !hasFace(pool, pool.successes)) {
    const message =
      `No one die can meet this target. It could count dice, or test the total of ${scanner.text.slice(start, target)}. ` +
      "To count dice, name a face that they have. To test the total, leave the target out and look at the odds.";
    scanner.refuse("ambiguous", message, target);
  }
}

function readModifier(scanner: Scanner, pool: Draft, isSpaced: boolean): boolean {
  const start = scanner.at;
  const letter = scanner.peek();
  if (letter === "k" || letter === "d") return readKeep(scanner, pool, isSpaced);
  const word = scanner.sees(WORD) ?? "";
  if (word === "ph" || word === "pl") return readKeep(scanner, pool, isSpaced);
  if (word === "x" && isTimes(scanner, pool)) return false;
  if (word === "" && !"<>=≤≥".includes(letter)) return false;
  scanner.at += word.length;
  const style = EXPLOSIONS[word];
  if (style) {
    const top = pool.first + pool.sides - 1;
    const faces = readFaces(scanner, pool, start) ?? { low: top, high: top };
    if (pool.explode && pool.explode.style !== style) twice(scanner, "explode in one way", start);
    pool.explode = { style, faces: pool.explode ? [...pool.explode.faces, faces] : [faces] };
  } else if (letter === "r") {
    const faces = readFaces(scanner, pool, start) ?? { low: pool.first, high: pool.first };
    const once = word === "ro";
    if (pool.reroll && pool.reroll.once !== once) twice(scanner, "be rerolled in one way", start);
    pool.reroll = { once, faces: pool.reroll ? [...pool.reroll.faces, faces] : [faces] };
  } else if (letter === "m") readClamp(scanner, pool, word.startsWith("mi"), start);
  else readTarget(scanner, pool, word === "f", start);
  return true;
}

function readKeep(scanner: Scanner, pool: Draft, isSpaced: boolean): boolean {
  const start = scanner.at;
  const drop = scanner.peek() !== "k";
  scanner.at++;
  const isHigh = scanner.take("h");
  const isLow = !isHigh && scanner.take("l");
  const end = scanner.at;
  scanner.next();
  const count = scanner.number();
  if (count === undefined) scanner.at = end;
  if (drop && !isHigh && !isLow) {
    if (count === undefined) return false;
    if (isSpaced) {
      const message = `This could add a d${count}, or drop the lowest ${count}. Write +d${count}, or dl${count}.`;
      scanner.refuse("ambiguous", message, start);
    }
  }
  const { from, to } = keptRanks(pool.keeps, pool.count);
  const keep = { drop, highest: drop ? isHigh : !isLow, count: count ?? 1 };
  if (drop ? keep.count >= to - from : keep.count === 0) {
    scanner.refuse("notation", `That would leave no dice out of ${to - from}. Keep at least one.`, start);
  }
  // Explosions may bring more dice, and may be named after the keep.
  if (keep.count > to - from && !pool.explode && !scanner.sees(/ *[!xe]/y)) {
    scanner.refuse("notation", `That keeps ${keep.count} dice out of ${to - from}. Keep fewer, or roll more.`, start);
  }
  pool.keeps = pool.keeps ? [...pool.keeps, keep] : [keep];
  return true;
}

/** Foundry's `x` explodes, and everybody else's multiplies. */
function isTimes(scanner: Scanner, pool: Pool): boolean {
  const seen = scanner.sees(/x *(?:\d+(?:d[\d%])?|\(|d[\d%])/y);
  if (!seen) return false;
  const face = Number(seen.slice(1));
  if (seen.includes(" ") || !hasFace(pool, { low: face, high: face })) return true;
  const message = `This could multiply by ${face}, or explode on ${face}s. Write *${face}, or !${face}.`;
  return scanner.refuse("ambiguous", message, scanner.at, scanner.at + seen.length);
}

function readClamp(scanner: Scanner, pool: Draft, isLeast: boolean, start: number): void {
  scanner.next();
  const face = scanner.number();
  if (face === undefined) scanner.refuse("notation", "A face must follow, as in 4d6min2.", start);
  if (face < pool.least || face > pool.most) {
    scanner.refuse("notation", `These dice run from ${pool.least} to ${pool.most}. Name one of those faces.`, start);
  }
  if (isLeast) pool.least = face;
  else pool.most = face;
}

function readTarget(scanner: Scanner, pool: Draft, isFailure: boolean, start: number): void {
  const faces = readComparison(scanner);
  if (!faces) scanner.refuse("notation", "A target must follow, as in 5d10>=8 or 5d10>=8f1.", start);
  if (isFailure ? pool.failures : pool.successes) twice(scanner, "have one target", start);
  if (!isFailure) pool.successes = faces;
  else if (!pool.successes) scanner.refuse("notation", "Name the successes first, as in 5d10>=8f1.", start);
  else pool.failures = compounds(pool) ? faces : checked(scanner, pool, faces, start);
}

function readFaces(scanner: Scanner, pool: Pool, start: number): Span | undefined {
  // A bare number after a space is more likely a forgotten sign than a face.
  if (scanner.peek() === " " && scanner.sees(/ +\d+d/y)) return undefined;
  const faces = readComparison(scanner);
  return faces && checked(scanner, pool, faces, start);
}

function checked(scanner: Scanner, pool: Pool, faces: Span, start: number): Span {
  if (hasFace(pool, faces)) return faces;
  const strict = /[<>](?!=)/.test(scanner.since(start)) ? " Here < and > leave the number out: use <= or >=." : "";
  const message = `No face matches this, so it would do nothing. These dice run from ${pool.first} to ${pool.first + pool.sides - 1}.`;
  return scanner.refuse("notation", message + strict, start);
}

function readComparison(scanner: Scanner): Span | undefined {
  if (scanner.peek() === "") return undefined;
  const sign = isDigit(scanner.peek()) ? "" : scanner.sees(COMPARISON);
  if (sign === undefined) return undefined;
  scanner.at += sign.length;
  const size = scanner.number() ?? 0;
  const face = sign.endsWith("-") ? 0 - size : size;
  const margin = /[=≤≥]/.test(sign) ? 0 : 1;
  if (/[<≤]/.test(sign)) return { low: -FAR, high: face - margin };
  return /[>≥]/.test(sign) ? { low: face + margin, high: FAR } : { low: face, high: face };
}

function hasFace({ first, sides }: Pool, { low, high }: Span): boolean {
  return high >= first && low < first + sides;
}

function twice(scanner: Scanner, what: string, start: number): never {
  return scanner.refuse("notation", `Dice can only ${what}. Remove this, or the earlier one.`, start);
}
