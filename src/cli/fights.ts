import type { Campaign } from "../rules/campaign.ts";
import type { Combat, Combatant, Style } from "../rules/fight/combat.ts";
import type { Kit } from "../rules/kit.ts";
import { findName, type Names } from "../rules/names.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import type { Share } from "./layout.ts";

/** The options of `attack` that shape the attack. */
export interface AttackWish {
  readonly weapon: string;
  readonly range?: string;
  readonly modifier?: number;
  readonly burst?: boolean;
  readonly silenced?: boolean;
  readonly through?: string;
  readonly move?: string;
  readonly with?: readonly string[];
  readonly fast?: boolean;
  readonly still?: boolean;
  readonly surprise?: boolean;
  readonly block?: boolean;
}

/** The options of `hurt`. */
export interface HarmWish {
  readonly wound?: string;
  readonly fall?: number;
  readonly blast?: number;
  readonly class?: string;
  readonly shock?: number;
  readonly stun?: number;
}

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
  /** The options that this game takes. */
  readonly OPTIONS: readonly (keyof AttackWish | keyof HarmWish)[];
  aim(attacker: Combatant<K, S>, target: Combatant<K, S>, wish: AttackWish, campaign: Campaign<K>): Result<Aim>;
  /** The keys for the game's `hurt` command. */
  harm(wish: HarmWish): Result<object>;
}

/** An option of the other game is an error, and is never passed over. */
export function ownOptions(given: object, { OPTIONS }: Fights, game: string): Result<void> {
  const foreign = Object.keys(given).find((key) => !OPTIONS.some((own) => own === key));
  return foreign ? unreadable("usage", `--${foreign} is no option for ${game}.`) : ok(undefined);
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
