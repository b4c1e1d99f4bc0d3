import type * as z from "zod/mini";
import type { Random } from "../dice/random.ts";
import type { Campaign, Collection, Seat, ThingKey } from "./campaign.ts";
import type { Character, HistoryEntry, Id } from "./character.ts";
import type { Patch } from "./data.ts";
import type { Kit } from "./kit.ts";
import { entryOf } from "./names.ts";
import { ok, type Result, unreadable } from "./problem.ts";
import { lazy } from "./schema.ts";
import type { Dice } from "./throws.ts";

/** A wish, as it arrives. Its rule's schema checks the rest. */
export interface Command {
  readonly type: string;
  readonly [key: string]: unknown;
}

/** A change to a campaign: something in a character's life, or a plain value set or removed. */
export type Event<K extends Kit = Kit> =
  { readonly type: "play"; readonly character: Id; readonly event: K["event"] } | ({ readonly type: "set" } & Patch);

/** What came of a command. */
export interface Outcome<K extends Kit = Kit> {
  /** One line for the log, which players may read. */
  readonly text: string;
  readonly events: readonly Event<K>[];
  /** Things that it concerns without changing, such as the character who rolled. */
  readonly about?: readonly ThingKey[];
  readonly report?: K["report"];
  /** What the game master sees in place of `text` and `report`. */
  readonly secret?: { readonly text?: string; readonly report?: K["report"] };
  /** Who may read it besides the game master. Left out: each seat that may see all that it touches. */
  readonly audience?: "table" | readonly Id[];
  /** Housekeeping, such as a tap in the builder. It can be undone, and stays out of the log. */
  readonly quiet?: boolean;
  /** The earlier life of a character who has just arrived. */
  readonly past?: readonly HistoryEntry<K["event"]>[];
}

export interface Context<K extends Kit = Kit> {
  readonly campaign: Campaign<K>;
  readonly seat: Seat;
  /** For every roll that the rules call for. They are logged, and may be typed in. */
  readonly dice: Dice;
  /** For choices that are not dice of the game, such as a name. */
  readonly random: Random;
  /** The command's id, which is also the id of whatever it makes. */
  readonly id: Id;
}

export interface CommandRule<Input = unknown, K extends Kit = Kit> {
  /** The command's keys, without `type`. */
  input(): z.ZodMiniType<Input>;
  /** Whether this player may send it. The game master always may, and if this is left out nobody else does. */
  allows?(input: NoInfer<Input>, seat: Seat, campaign: Campaign<K>): boolean;
  /** A small step, such as a bid, that the log keeps and a recap leaves out. */
  readonly minor?: boolean;
  /** Keys that may be set after the roll, which decides the command again on the same faces. */
  readonly amendable?: readonly string[];
  /** Whether this player may amend that key. `input` has the change, and `before` has not. */
  allowsAmend?(key: string, input: NoInfer<Input>, seat: Seat, campaign: Campaign<K>, before?: Command): boolean;
  decide(input: NoInfer<Input>, context: Context<K>): Result<Outcome<K>>;
}

export type CommandRules<K extends Kit = Kit> = Readonly<Record<string, CommandRule<unknown, K>>>;

/** The commands that a set of rules takes, as a union. */
export type CommandOf<Rules> = {
  [Type in keyof Rules & string]: Rules[Type] extends { input(): z.ZodMiniType<infer Input> }
    ? { readonly type: Type } & Input
    : never;
}[keyof Rules & string];

/** Gives `define({ input, decide })` for one game, with `decide`'s input typed from the schema. */
export function commandsFor<K extends Kit>(): <Input>(rule: CommandRule<Input, K>) => CommandRule<Input, K> {
  return (rule) => ({ ...rule, input: lazy(rule.input) });
}

export function played<E>(character: Id, events: readonly E[]): { type: "play"; character: Id; event: E }[] {
  return events.map((event) => ({ type: "play", character, event }));
}

export function setting(patches: readonly Patch[]): ({ type: "set" } & Patch)[] {
  return patches.map((patch) => ({ type: "set", ...patch }));
}

/** Whether a seat plays that character. */
export function plays(seat: Seat, campaign: Campaign, character: Id): boolean {
  return entryOf(campaign.characters, character)?.seat === seat.id;
}

/** `allows` for a command that acts for `character`. */
export function ownCharacter(input: { readonly character: Id }, seat: Seat, campaign: Campaign): boolean {
  return plays(seat, campaign, input.character);
}

export function findThing<T>(things: Readonly<Record<Id, T>>, id: Id, collection: Collection): Result<T> {
  const thing = entryOf(things, id);
  return thing ? ok(thing) : unreadable("gone", `That ${collection.slice(0, -1)} is no longer in this campaign.`);
}

export function findCharacter<K extends Kit>(campaign: Campaign<K>, id: Id): Result<Character<K>> {
  return findThing(campaign.characters, id, "characters");
}
