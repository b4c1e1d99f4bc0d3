import type { Notation } from "../dice/expression.ts";
import { parse } from "../dice/parse.ts";
import { expressionOf } from "../dice/reading.ts";
import { attempt, DiceError } from "../dice/refusal.ts";
import { type Rolled, rollNotation } from "../dice/roll.ts";
import { ok, type Result, unreadable } from "./problem.ts";
import type { Dice, Thrown } from "./throws.ts";

/** A roll of notation in a log. The faces are in the entry's `thrown`. */
export interface NotationReport {
  readonly kind: "notation";
  readonly notation: string;
  readonly total: number;
}

const LONGEST_NAME = 40;

/** The work's value, or its refusal as a problem. */
export function orRefusal<T>(work: () => T, say = (error: DiceError): string => error.message): Result<T> {
  const done = attempt(work);
  return done instanceof DiceError ? unreadable(done.code, say(done), ["notation"]) : ok(done);
}

/** Rolls notation with an action's dice, so that they are logged and may be typed in. */
export function throwNotation(notation: Notation, dice: Dice): Result<Rolled> {
  const whole = expressionOf(notation);
  const label = whole.length > LONGEST_NAME ? "The roll" : whole;
  return orRefusal(() => rollNotation(notation, (sides, count, first) => dice.faces({ label, sides, count, first })));
}

/** A logged roll with every die marked again. */
export function rolledFrom({ notation }: NotationReport, thrown: readonly Thrown[] = []): Rolled {
  let next = 0;
  return rollNotation(parse(notation), () => thrown[next++]?.faces ?? []);
}

export function isNotationReport(report: { readonly kind: string } | undefined): report is NotationReport {
  return report?.kind === "notation";
}
