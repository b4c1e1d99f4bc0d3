import * as z from "zod/mini";
import type { Chance } from "../../dice/chance.ts";
import type { Id } from "../character.ts";
import type { Report } from "../kit.ts";
import { chanceOf, type Odds, oddsOf } from "../odds.ts";
import type { Roll } from "../roll.ts";
import { line } from "../schema.ts";

/** A way to change a result after the roll, and what it would bring. */
export interface Offer {
  /** Whose player may take it. Without one, it is for the game master. */
  readonly fighter?: Id;
  /** "2 Hero Points" */
  readonly price: string;
  /** "Very Good: heavy wound" */
  readonly buys: string;
  /** The keys to amend. */
  readonly with: Readonly<Record<string, number | boolean>>;
}

/** How an attack, or another roll in a fight, came out. */
export interface CombatReport {
  readonly kind: "combat";
  /** The chance that each result had, and which came about. */
  readonly odds?: Readonly<Record<string, string>>;
  readonly result?: string;
  /** Of an attack. */
  readonly hit?: boolean;
  /** The odds are against a stand-in, as the target's figures are not known. */
  readonly assumed?: boolean;
  /** The modifiers that counted. */
  readonly working?: string;
  /** Where on the body it landed. */
  readonly location?: string;
  readonly offers?: readonly Offer[];
  /** The results that the game master may put in its place. */
  readonly rulings?: readonly string[];
}

export function isCombatReport(report: Report | undefined): report is CombatReport {
  return report?.kind === "combat";
}

/** The game master's word in place of the dice. */
export function overruleSchema<const Results extends readonly [string, ...string[]]>(results: Results) {
  return z.optional(z.strictObject({ result: z.enum(results), reason: z.optional(line()) }));
}

export function overruleText(overrule: { readonly reason?: string } | undefined): string {
  return overrule ? ` (overruled${overrule.reason ? `: ${overrule.reason}` : ""})` : "";
}

/** The chance of each of some results, the impossible ones included. */
export function chancesBy<T, Key extends string>(
  odds: Odds<T>,
  keys: readonly Key[],
  keyOf: (value: T) => Key,
): Record<Key, Chance> {
  const entries = keys.map((key) => [key, chanceOf(odds, (value) => keyOf(value) === key)]);
  return Object.fromEntries(entries);
}

export function storedChances(chances: Readonly<Record<string, Chance>>): Record<string, string> {
  return Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, String(chance)]));
}

/** The odds of a roll that is passed or failed. */
export function passChances(roll: Roll<boolean>): Record<string, string> {
  const odds = oddsOf((ask) => (ask(roll) ? "success" : "failure"));
  return storedChances(chancesBy(odds, ["success", "failure"], (result) => result));
}
