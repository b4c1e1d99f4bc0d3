import type { Character, Id } from "./character.ts";
import type { Kit } from "./kit.ts";
import type { Mission } from "./mission.ts";

export interface Seat {
  readonly id: Id;
  readonly name: string;
  /** A `screen` only watches. */
  readonly role: "gm" | "player" | "screen";
}

export const GM: Seat = { id: "gm", name: "GM", role: "gm" };

/** A game's switches for a campaign, such as its currency. One that is left out has its default. */
export type Options = Readonly<Record<string, string | boolean>>;

export interface Settings {
  readonly name: string;
  readonly game: string;
  readonly options: Options;
  /** The place for a pack's characters that have no campaign yet. */
  readonly roster?: boolean;
  /** Off the shelf, and kept so that it can be brought back. */
  readonly deleted?: boolean;
  /** Players may not type in real dice. */
  readonly rolledOnly?: boolean;
}

export interface Note {
  readonly id: Id;
  readonly title: string;
  readonly text: string;
  /** Players may read it. */
  readonly revealed: boolean;
}

/** Something under way on the table: a fight, a chase, a hand of cards. */
export interface Setpiece {
  readonly id: Id;
  readonly kind: string;
  readonly title: string;
  readonly over: boolean;
}

/** A roll that the game master has asked of one character. */
export interface CalledRoll {
  readonly id: Id;
  readonly character: Id;
  readonly label: string;
  readonly secret: boolean;
  /** The keys of the game's `task` command. Players are not shown those of a secret roll. */
  readonly task: Readonly<Record<string, unknown>>;
}

export type Things<T> = Readonly<Record<Id, T>>;

/** Everything true of a campaign now. It is plain JSON, and is never changed in place. */
export interface Campaign<K extends Kit = Kit> {
  readonly settings: Settings;
  /** Its own copy of the rules. */
  readonly pack: K["pack"];
  readonly characters: Things<Character<K>>;
  readonly missions: Things<Mission>;
  readonly notes: Things<Note>;
  readonly setpieces: Things<K["setpiece"]>;
  readonly seats: Things<Seat>;
  readonly calls: Things<CalledRoll>;
}

export const COLLECTIONS = ["characters", "missions", "notes", "setpieces", "seats", "calls"] as const;

export type Collection = (typeof COLLECTIONS)[number];

/** The unit that is stored, and that an action touches. */
export type ThingKey = "settings" | "pack" | `${Collection}/${Id}`;

export function thingKey(collection: Collection, id: Id): ThingKey {
  return `${collection}/${id}`;
}
