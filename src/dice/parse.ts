import { divides, type Expression, type Notation, type Operator, spanOf } from "./expression.ts";
import { readLabel } from "./parse-label.ts";
import { readPool } from "./parse-pool.ts";
import { DiceError, grouped, LIMITS } from "./refusal.ts";
import { Scanner } from "./scanner.ts";

const PREFIX = /[/!](?:roll|r)(?![a-ce-z])/y;
const SECRET_PREFIX = /\/(?:gmroll|gmr|blindroll|br)\b/y;
const FUNCTION = /(?:floor|ceil|round|min|max)(?= *\()/y;
const TIMES = /x *(?:[\d(]|d[\d%])/y;
const SIDES = / *d *(?:[\d%]|f(?![a-z]{3}))/y;
const ZERO: Expression = { kind: "constant", low: 0, high: 0 };

/** Reads notation, or throws a `DiceError`. */
export function parse(text: string): Notation {
  if (typeof text !== "string") throw new DiceError("notation", 'Notation must be text, such as "3d6".', "");
  if (text.length > LIMITS.characters) {
    const nested = /^(?:[^()]*\(){33}/.test(text.slice(0, LIMITS.characters));
    const depth = nested ? `, with brackets at most ${LIMITS.brackets} deep` : "";
    const message = `That is too long. The limit is ${grouped(LIMITS.characters)} characters${depth}.`;
    throw new DiceError("limit", message, text, LIMITS.characters);
  }
  return new Parser(text).notation();
}

class Parser extends Scanner {
  private readonly pools: Notation["pools"][number][] = [];
  private throws = 0;
  private depth = 0;
  private divisions = 0;

  notation(): Notation {
    const first = this.next();
    if (first === "/" || first === "!") this.prefix();
    this.next();
    const start = this.at;
    const expression = this.sum();
    const end = this.at;
    const label = end < this.text.length ? readLabel(this) : "";
    return { text: this.text, expression, pools: this.pools, start, end, label, throws: this.throws };
  }

  private prefix(): void {
    const secret = this.sees(SECRET_PREFIX);
    const message = `${secret} would be rolled in the open here. Leave it out, and ask for a secret roll.`;
    if (secret) this.refuse("notation", message, this.at, this.at + secret.length);
    this.at += this.sees(PREFIX)?.length ?? 0;
  }

  private sum(): Expression {
    const start = this.at;
    let left = this.product();
    for (let sign = this.next(); sign === "+" || sign === "-"; sign = this.next()) {
      this.at++;
      left = this.joined(sign, left, this.product(), start);
    }
    return left;
  }

  private product(): Expression {
    const start = this.at;
    let left = this.signed();
    for (;;) {
      const sign = this.next();
      if (sign === "*" || (sign === "x" && this.sees(TIMES))) {
        this.at++;
        left = this.joined("*", left, this.signed(), start);
      } else if (this.take("/")) {
        this.take("/");
        left = this.joined("floor", left, this.divisor(), start);
      } else return left;
    }
  }

  private divisor(): Expression {
    this.next();
    this.divisions++;
    const start = this.at;
    const divisor = this.signed();
    if (divisor.low > 0 || divisor.high < 0) return divisor;
    const cause = divisor.low === divisor.high ? "is zero" : `runs from ${divisor.low} to ${divisor.high}`;
    return this.refuse("zero-divisor", `Nothing can be divided by zero, and this divisor ${cause}.`, start);
  }

  private signed(): Expression {
    const start = this.at;
    let negative = false;
    for (let sign = this.next(); sign === "+" || sign === "-"; sign = this.next()) {
      if (sign === "-") negative = !negative;
      this.at++;
    }
    const value = this.value();
    while (this.next() === "[") this.tag();
    return negative ? this.joined("-", ZERO, value, start) : value;
  }

  private tag(): void {
    const end = this.plain.indexOf("]", this.at);
    if (end < 0) this.refuse("notation", "This label is never closed. Add ] after it.");
    this.at = end + 1;
  }

  private value(): Expression {
    const start = this.at;
    const number = this.number();
    const next = this.peek();
    if (next === "d" || (next === " " && this.sees(SIDES))) return this.pool(number ?? 1, start);
    if (number !== undefined) return { kind: "constant", low: number, high: number };
    if (next === "(") return this.bracketed(() => this.sum());
    const name = this.sees(FUNCTION);
    if (name === "min" || name === "max") return this.extreme(name);
    if (name === "floor" || name === "ceil" || name === "round") return this.rounded(name);
    if (this.text.trim() === "") this.refuse("notation", "There is nothing to roll. Try 3d6, or d100.");
    if (next === "") this.refuse("notation", "It ends too soon. Add a number or some dice, as in 2d6+1.");
    return this.refuse("notation", "A number or some dice must come here, as in 3d6 or 2d6+1.");
  }

  private pool(count: number, start: number): Expression {
    this.next();
    const pool = readPool(this, count, start);
    this.pools.push({ pool, start, end: this.at });
    this.throws += pool.throws;
    if (this.throws <= LIMITS.dice) return pool;
    const extra = pool.reroll || pool.explode ? ", rerolls and explosions included" : "";
    return this.refuse(
      "limit",
      `That is too many dice. The limit is ${grouped(LIMITS.dice)} in a roll${extra}.`,
      start,
    );
  }

  private bracketed(inside: () => Expression): Expression {
    this.next();
    const start = this.at++;
    if (++this.depth > LIMITS.brackets) {
      this.refuse("limit", `Brackets are nested too deep. The limit is ${LIMITS.brackets}.`, start);
    }
    const value = inside();
    if (this.next() === "") this.refuse("notation", "This bracket is never closed. Add ) after it.", start, start + 1);
    if (!this.take(")")) this.refuse("notation", "A sign such as + or a closing bracket must come here.");
    this.depth--;
    return value;
  }

  private extreme(name: "min" | "max"): Expression {
    const start = this.at;
    this.at += name.length;
    return this.bracketed(() => {
      let value = this.sum();
      while (this.take(",")) value = this.joined(name, value, this.sum(), start);
      return value;
    });
  }

  /** Each division rounds at once, so these name the rounding of exactly one. */
  private rounded(name: "floor" | "ceil" | "round"): Expression {
    const { at: start, divisions } = this;
    this.at += name.length;
    const value = this.bracketed(() => this.sum());
    const inside = this.divisions - divisions;
    this.divisions = divisions;
    if (inside === 0) return value;
    if (inside === 1 && value.kind === "operation" && divides(value.operator)) {
      return this.joined(name, value.left, value.right, start);
    }
    return this.refuse("notation", `Put ${name}() around one division alone, as in ${name}(d6/2)+1.`, start);
  }

  private joined(operator: Operator, left: Expression, right: Expression, start: number): Expression {
    const { low, high } = spanOf(operator, left, right);
    if (Math.max(-low, high) > Number.MAX_SAFE_INTEGER) {
      this.refuse("limit", "That total could be too large to count exactly. Use smaller numbers.", start);
    }
    return { kind: "operation", operator, left, right, low, high };
  }
}
