import type { Random } from "../../dice/random.ts";
import type { Options } from "../campaign.ts";
import type { Id, Persona } from "../character.ts";
import type { Kit } from "../kit.ts";
import type { Ask } from "../roll.ts";
import type { Schema } from "../schema.ts";

export const SIDES = ["party", "opponents"] as const;

export type Side = (typeof SIDES)[number];

/** The types that belong to one game's combat. */
export interface Style {
  /** What lasts only as long as the fight: rounds in the magazine, a stun. */
  readonly stance: object;
  /** What anyone can tell by looking at a fighter. */
  readonly sight: object;
}

/** Someone as the combat rules see them, in a fight or outside one. */
export interface Combatant<K extends Kit = Kit, S extends Style = Style> extends Persona<K> {
  readonly id: Id;
  readonly name: string;
  readonly stance: S["stance"];
  /** Rises by one as each of their turns ends. */
  readonly clock: number;
  /** Players may know their figures. */
  readonly open: boolean;
  /** Players do not know that they are there. */
  readonly hidden: boolean;
}

/** When a fighter acts in a round. */
export interface Pace {
  /** One for each turn, highest first. Every fighter of a game has as many. */
  readonly points: readonly number[];
  /** Higher wins a tie. */
  readonly tie: number;
}

export interface Condition {
  readonly text: string;
  readonly tone: "note" | "hurt" | "out";
}

export const STANDING = 0;
export const OUT = 1;
export const DEAD = 2;

export type Fate = typeof STANDING | typeof OUT | typeof DEAD;

/** One fight, ready to be played many times. Fighters are known by their place in the list that it was made from. */
export interface Rehearsal {
  /** Puts everyone back as they began. */
  reset(): void;
  /** Takes one fighter's turn. `foe` picks an opponent who is standing, or gives -1. */
  act(fighter: number, foe: (fighter: number) => number, ask: Ask): void;
  fate(fighter: number): Fate;
}

/** What a forecast assumes. */
export interface Conditions {
  /** One of the game's `ranges`. */
  readonly range: string;
  readonly options: Options;
}

/** All that the tracker and the forecast know of a game's combat. */
export interface Combat<K extends Kit = Kit, S extends Style = Style> {
  /** What the game calls a round, a turn, and a turn's point. */
  readonly words: { readonly round: string; readonly turn: string; readonly point: string };
  /** Each round opens with declarations, in the reverse of the order. */
  readonly declares?: boolean;
  /** A fighter's stance on joining. */
  readonly fresh: S["stance"];
  stanceSchema(): Schema<S["stance"]>;
  /** The choices and play of a generated opponent. */
  extraSchema(): Schema<Persona<K>>;
  apply(play: K["play"], event: K["event"]): K["play"];

  pace(persona: Persona<K>, pack: K["pack"]): Pace;
  /** The die that settles what `Pace` leaves tied. Without one, whoever joined first goes first. */
  tieDie?(pack: K["pack"]): number;
  /** Their turns are skipped. */
  isOut(who: Combatant<K, S>, pack: K["pack"]): boolean;
  /** How they are. Unless `withFigures`, it holds only what an onlooker could tell. */
  conditions(who: Combatant<K, S>, pack: K["pack"], withFigures: boolean): Condition[];
  sight(who: Combatant<K, S>, pack: K["pack"]): S["sight"];
  /** An ordinary person who looks like that, whose clock is 0. Players' odds are worked out against them. */
  standIn(sight: S["sight"], pack: K["pack"]): Persona<K> & { readonly stance: S["stance"] };

  /** What a stand-in has, in a phrase. */
  readonly assumption: string;

  /** The names that `opponent` takes. */
  opponents(pack: K["pack"]): { readonly kinds: readonly string[]; readonly strengths: readonly string[] };
  /** A new opponent, whose name is none of those `taken`. */
  opponent(kind: string, strength: string, pack: K["pack"], random: Random, taken: ReadonlySet<string>): Persona<K>;

  /** Where a forecast may be fought. The first is the default. */
  readonly ranges: readonly [string, ...string[]];
  /** How fighters behave in a forecast, a sentence each. */
  tactics(conditions: Conditions): string[];
  rehearse(fighters: readonly Combatant<K, S>[], pack: K["pack"], conditions: Conditions): Rehearsal;
}
