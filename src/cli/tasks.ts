import type { Persona } from "../rules/character.ts";
import type { Kit } from "../rules/kit.ts";
import type { Result } from "../rules/problem.ts";
import type { Dice } from "../rules/throws.ts";
import type { Wish } from "./flags.ts";
import type { Share } from "./layout.ts";

/** A task that is ready to roll. */
export interface Plan<K extends Kit = Kit> {
  readonly name: string;
  /** How its chance comes about. */
  readonly sum: readonly string[];
  /** What the JSON holds whether or not it is rolled. */
  readonly figures: object;
  readonly odds: object;
  readonly shares: readonly Share[];
  roll(dice: Dice): K["report"];
}

/** A task as it fell. */
export interface Fall {
  readonly figures: object;
  readonly success: boolean;
  /** Where on the odds bar, from 0 to 1. */
  readonly landed: number;
  readonly roll: string;
  readonly result: string;
  readonly sequel?: string;
}

/** A game's part in `task`. */
export interface Tasks<K extends Kit = Kit> {
  plan(persona: Persona<K> | undefined, wish: Wish & { readonly skill?: string }, pack: K["pack"]): Result<Plan<K>>;
  fall(report: K["report"], pack: K["pack"]): Fall;
}

/** "7", "1–8", or nothing when no roll gives it. */
export function rollsFrom(after: number, upTo: number): string {
  return upTo <= after ? "" : upTo === after + 1 ? String(upTo) : `${after + 1}–${upTo}`;
}
