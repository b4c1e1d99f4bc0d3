import type { Kit } from "./kit.ts";
import type { PlainProblem, Problem } from "./problem.ts";

export type Id = string;

/** The keys that describe a person and cost nothing. They stay open to edit after play begins. */
export const STORY_KEYS = ["name", "concept", "motive", "ties", "notes"] as const;

/** A character as created: the keys of a character file, with every name in its proper spelling. */
export interface Choices {
  readonly game: string;
  readonly rules?: string;
  /** Empty until one is chosen. */
  readonly name: string;
  readonly concept?: string;
  readonly motive?: string;
  readonly ties?: readonly string[];
  readonly notes?: string;
  readonly npc?: boolean;
}

/** What a character's events add up to. Only a game's `apply` makes one. */
export interface Play {
  /** Set when play begins: the fingerprint of the choices that were accepted. */
  readonly accepted?: string;
}

/** An outcome in a character's life. It holds the figures as they were, so that replay looks nothing up. */
export interface PlayEvent {
  readonly type: string;
}

/** All that the rules need of a character. */
export interface Persona<K extends Kit = Kit> {
  readonly choices: K["choices"];
  readonly play: K["play"];
}

/** A character in a campaign. */
export interface Character<K extends Kit = Kit> extends Persona<K> {
  readonly id: Id;
  /** The seat that plays it. */
  readonly seat?: Id;
}

/** One action in a character's past, as a file holds it. */
export interface HistoryEntry<E extends PlayEvent = PlayEvent> {
  /** ISO 8601. */
  readonly at: string;
  readonly text: string;
  readonly events: readonly E[];
}

/** A character outside any campaign: choices plus history. */
export interface Dossier<K extends Kit = Kit> {
  readonly choices: K["choices"];
  readonly history: readonly HistoryEntry<K["event"]>[];
}

/** Whether a character keeps to the rules. */
export interface Verdict {
  readonly legal: boolean;
  readonly problems: readonly Problem[];
  /** Things worth a look that leave the character legal. */
  readonly reminders: readonly Problem[];
}

/** Today's values, each with its explanation. */
export interface Sheet extends Verdict {
  readonly name: string;
  /** What they are, in a few words: "Rookie, once a Journalist". */
  readonly headline: string;
  /** How they are, when it is not well: "Light wound". */
  readonly condition?: string;
  /** Unspent. */
  readonly experience: number;
}

/** The sheet as plain JSON, for scripts. Each game adds its own keys. */
export interface Summary {
  readonly game: string;
  readonly name: string;
  readonly legal: boolean;
  readonly problems: readonly PlainProblem[];
  readonly reminders: readonly PlainProblem[];
  readonly characteristics: Readonly<Record<string, number>>;
  readonly skills: readonly { readonly name: string; readonly level: number }[];
  readonly experience: number;
}

export function nameOf({ choices }: { readonly choices: Choices }): string {
  return choices.name.trim() || "Unnamed";
}
