import type { Rule } from "./origin.ts";

/** One line of a sum: "Strength 12 × 3" and 36. */
export interface Step {
  readonly label: string;
  readonly figure: number | string;
  /** The rule behind this line, where it is not that of the whole sum. Its origin may differ. */
  readonly rule?: Rule;
}

/** A value together with how it came about. */
export interface Explained<T = number> {
  readonly value: T;
  readonly steps: readonly Step[];
  readonly rule: Rule;
}

export function explain<T>(value: T, rule: Rule, steps: readonly Step[]): Explained<T> {
  return { value, steps, rule };
}

/** A step that is added to the others. */
export interface Term extends Step {
  readonly figure: number;
}

/** Adds terms up, and lists the first and every other that counts. */
export function sum(rule: Rule, terms: readonly Term[]): Explained {
  const value = terms.reduce((total, term) => total + term.figure, 0);
  return explain(
    value,
    rule,
    terms.filter((term, index) => index === 0 || term.figure !== 0),
  );
}

/** Holds a value within limits, and says so when it did. */
export function within(number: Explained, least: number, most = Number.POSITIVE_INFINITY): Explained {
  const value = Math.min(most, Math.max(least, number.value));
  return value === number.value
    ? number
    : explain(value, number.rule, [...number.steps, { label: "Stops at", figure: value }]);
}
