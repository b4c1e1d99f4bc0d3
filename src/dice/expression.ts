/** The whole numbers from `low` to `high`. */
export interface Span {
  readonly low: number;
  readonly high: number;
}

export interface Keep {
  readonly drop: boolean;
  readonly highest: boolean;
  readonly count: number;
}

/** `add` and `once` bring new dice into the pool. `compound` and `penetrate` add to the die that exploded. */
export type Explosion = "add" | "once" | "compound" | "penetrate";

/** Like dice, and what is done to them. The steps apply in the order of these keys, however they were typed. */
export interface Pool extends Span {
  readonly kind: "pool";
  readonly count: number;
  readonly sides: number;
  /** The lowest face: 1, or −1 on a Fate die. */
  readonly first: number;
  readonly reroll: { readonly faces: readonly Span[]; readonly once: boolean } | undefined;
  readonly explode: { readonly faces: readonly Span[]; readonly style: Explosion } | undefined;
  /** A face outside these counts as the nearer of them. */
  readonly least: number;
  readonly most: number;
  readonly keeps: readonly Keep[] | undefined;
  readonly successes: Span | undefined;
  readonly failures: Span | undefined;
  /** How many dice it throws, on average. */
  readonly throws: number;
}

/** `floor`, `ceil` and `round` divide, and round in that way. */
export type Operator = "+" | "-" | "*" | "floor" | "ceil" | "round" | "min" | "max";

export interface Operation extends Span {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Constant extends Span {
  readonly kind: "constant";
}

/** Each part is also a span, which holds every total that it can have. */
export type Expression = Constant | Pool | Operation;

/** Notation, once read. */
export interface Notation {
  readonly text: string;
  readonly expression: Expression;
  /** Where each pool is in the text, from left to right. */
  readonly pools: readonly { readonly pool: Pool; readonly start: number; readonly end: number }[];
  /** Where the expression is in the text, without a leading `/r` or a label. */
  readonly start: number;
  readonly end: number;
  readonly label: string;
  /** How many dice a roll throws, on average. */
  readonly throws: number;
}

export function dieName({ sides, first = 1 }: { readonly sides: number; readonly first?: number }): string {
  return first < 0 ? "dF" : `d${sides}`;
}

export function operate(operator: Operator, left: number, right: number): number {
  // Adding 0 turns −0 into 0.
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right + 0;
    case "floor":
      return Math.floor(left / right) + 0;
    case "ceil":
      return Math.ceil(left / right) + 0;
    case "round":
      return Math.round(left / right) + 0;
    case "min":
      return Math.min(left, right);
    case "max":
      return Math.max(left, right);
  }
}

/** Every operator has its extremes at the corners, since no divisor spans zero. */
export function spanOf(operator: Operator, left: Span, right: Span): Span {
  const a = operate(operator, left.low, right.low);
  const b = operate(operator, left.low, right.high);
  const c = operate(operator, left.high, right.low);
  const d = operate(operator, left.high, right.high);
  return { low: Math.min(a, b, c, d), high: Math.max(a, b, c, d) };
}

export function divides(operator: Operator): boolean {
  return operator === "floor" || operator === "ceil" || operator === "round";
}

export function within(span: Span | undefined, value: number): boolean {
  return span !== undefined && value >= span.low && value <= span.high;
}

export function among(faces: readonly Span[] | undefined, face: number): boolean {
  if (faces) for (const { low, high } of faces) if (face >= low && face <= high) return true;
  return false;
}

export function compounds({ explode }: Pool): boolean {
  return explode?.style === "compound" || explode?.style === "penetrate";
}

export function clamped({ least, most }: Pool, face: number): number {
  return Math.max(least, Math.min(most, face));
}

/** What a kept die adds to the total. */
export function scoreOf({ successes, failures }: Pool, value: number): number {
  return successes ? Number(within(successes, value)) - Number(within(failures, value)) : value;
}

/** Of `size` dice in rising order, those from `from` and before `to` are kept. */
export function keptRanks(keeps: readonly Keep[] | undefined, size: number): { from: number; to: number } {
  let from = 0;
  let to = size;
  if (!keeps) return { from, to };
  for (const { drop, highest, count } of keeps) {
    const named = Math.min(count, to - from);
    const lost = drop ? named : to - from - named;
    if (drop === highest) to -= lost;
    else from += lost;
  }
  return { from, to };
}
