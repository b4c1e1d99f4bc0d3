import type { Campaign } from "../rules/campaign.ts";
import type { Combat, Combatant, Style } from "../rules/fight/combat.ts";
import type { Kit } from "../rules/kit.ts";
import { findName, type Names } from "../rules/names.ts";
import { ok, type Result } from "../rules/problem.ts";
import type { Wish } from "./flags.ts";
import type { Share } from "./layout.ts";

export type AttackWish = Wish & { readonly weapon: string };

/** An attack that is ready to roll. */
export interface Aim {
  /** For the game's `attack` command. */
  readonly keys: object;
  readonly working: string;
  /** The JSON of `--odds`. */
  readonly odds: object;
  readonly shares: readonly (Share & { readonly key: string })[];
}

/** A game's part in `attack`, `hurt` and `forecast`. */
export interface Fights<K extends Kit = Kit, S extends Style = Style> {
  readonly combat: Combat<K, S>;
  aim(attacker: Combatant<K, S>, target: Combatant<K, S>, wish: AttackWish, campaign: Campaign<K>): Result<Aim>;
  /** The keys for the game's `hurt` command. */
  harm(wish: Wish): Result<object>;
}

/** One of a few fixed words, however it was typed. `names` may give other spellings. */
export function oneOf<T extends string>(
  typed: string | undefined,
  words: readonly T[],
  what: string,
  names: Names = words,
): Result<T | undefined> {
  const name = typed === undefined ? ok(undefined) : findName(typed, names, what);
  return name.ok ? ok(words.find((word) => word === name.value)) : name;
}
