import type { Random } from "../dice/random.ts";
import type { Kit } from "../rules/kit.ts";
import type { Path } from "../rules/problem.ts";

export interface Offer {
  readonly value: string;
  readonly label?: string;
  readonly hint?: string;
}

/** One thing to ask, and the key of the character file that takes the answer. */
export type Question = { readonly label: string; readonly path: Path } & (
  | { readonly kind: "text"; readonly example?: string }
  | { readonly kind: "one" | "some" | "levels"; readonly offers: readonly Offer[] }
);

/** A line of the guide's menu. */
export interface Topic {
  readonly label: string;
  readonly questions: readonly Question[];
}

/** A game's part in the guided `new`. */
export interface Guide<K extends Kit = Kit> {
  /** The first is asked at once, and the rest are offered. */
  topics(choices: K["choices"], pack: K["pack"]): readonly Topic[];
  /** What is left to spend. */
  budget(sheet: K["sheet"]): string;
  /** The choices with whatever the dice must now settle. */
  settled?(choices: K["choices"], pack: K["pack"], random: Random): K["choices"];
}

export function offersOf(names: readonly string[]): Offer[] {
  return [...new Set(names)].map((value) => ({ value }));
}
