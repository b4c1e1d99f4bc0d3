import type { Random } from "../dice/random.ts";
import type { Calling } from "./calling.ts";
import type { Campaign, Options, Seat, Setpiece } from "./campaign.ts";
import type { Dossier, Id, Persona, Summary } from "./character.ts";
import type { CommandRules } from "./command.ts";
import type { Guide } from "./guide.ts";
import type { Kit } from "./kit.ts";
import type { Award } from "./mission.ts";
import type { Result } from "./problem.ts";
import type { Schema } from "./schema.ts";

/** A switch or a word that the game master sets for a campaign. */
export interface Option {
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly default: string | boolean;
  /** The keys of the pack's rules that a campaign does without when this is switched off. */
  readonly rules?: readonly string[];
}

/** Events for one character, and a phrase that says what they bring: "750 experience, 3 Fame". */
export interface Gain<K extends Kit = Kit> {
  readonly text: string;
  readonly events: readonly K["event"][];
}

export interface SetpieceRule<K extends Kit = Kit> {
  schema(): Schema<K["setpiece"]>;
  /** What a player or a shared screen may see of it, built from a list of what is allowed. */
  view(setpiece: K["setpiece"], campaign: Campaign<K>, seat: Seat): Setpiece | undefined;
  /** The character whose move it is, going by what `view` gave. */
  waitsOn?(seen: Setpiece): Id | undefined;
}

/** All that the rest of Setpiece knows of a game. */
export interface Game<K extends Kit = Kit> {
  readonly id: string;
  readonly options: readonly Option[];
  /** The built-in packs. The first is the default. */
  readonly packNames: readonly [string, ...string[]];
  pack(name: string): K["pack"] | undefined;
  packSchema(): Schema<K["pack"]>;
  guide(pack: K["pack"]): Guide;

  /**
   * Reads a file's keys, less `format` and `history`, as people type them. Anything but `game` may be missing.
   * It reports every unreadable value at once, leaves legality to `sheet`, and changes nothing that it has read before.
   */
  read(data: unknown, pack: K["pack"]): Result<K["choices"]>;
  /** Completes a draft and keeps every choice made. From a blank one, this is the generator. */
  finish(choices: K["choices"], pack: K["pack"], random: Random, options?: Options): K["choices"];
  sheet(persona: Persona<K>, pack: K["pack"], options?: Options): K["sheet"];
  summary(sheet: K["sheet"]): Summary;

  /** Play before any event. */
  readonly unplayed: K["play"];
  playSchema(): Schema<K["play"]>;
  eventSchema(): Schema<K["event"]>;
  apply(play: K["play"], event: K["event"]): K["play"];
  /** The events that begin play: none if it has begun. A draft is refused, unless accepted as it stands. */
  begin(persona: Persona<K>, pack: K["pack"], asItStands: boolean): Result<readonly K["event"][]>;
  /** What an award brings. It begins play, if need be. */
  award(persona: Persona<K>, pack: K["pack"], award: Award): Result<Gain<K>>;

  readonly commands: CommandRules<K>;
  readonly calling: Calling<K>;
  /** By `kind`. */
  readonly setpieces: Readonly<Record<string, SetpieceRule<K>>>;
}

/** A character as its history leaves it. */
export function personaOf<K extends Kit>(game: Game<K>, { choices, history }: Dossier<K>): Persona<K> {
  let play = game.unplayed;
  for (const { events } of history) for (const event of events) play = game.apply(play, event);
  return { choices, play };
}
