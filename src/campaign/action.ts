import type { Seat, ThingKey } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import type { Command, Outcome } from "../rules/command.ts";
import type { Patch } from "../rules/data.ts";
import type { Thrown } from "../rules/throws.ts";

/** A command on its way. Sending the same id twice acts once. */
export interface Envelope {
  readonly id: Id;
  readonly command: Command;
  /** Faces of real dice, in the order that the rule rolls them. */
  readonly dice?: readonly number[];
  /** Answer with a `dice-wanted` problem when more dice are needed, rather than roll them. */
  readonly prompt?: boolean;
}

/** One entry of a campaign's history. Once stored, it never changes. */
export interface Action extends Omit<Outcome, "about" | "audience"> {
  readonly id: Id;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly by: Seat;
  /** The type of the command that made it. */
  readonly type: string;
  /** Everything that it changed or concerned. */
  readonly about: readonly ThingKey[];
  /** Who may read it besides the game master. */
  readonly audience: "table" | readonly Id[];
  /** The part of `about` that the table could not see at the time. */
  readonly veiled?: readonly ThingKey[];
  readonly thrown?: readonly Thrown[];
  /** Applied before the events, to take back the action that this one undoes or amends. */
  readonly rewind?: readonly Patch[];
  /** Applied after the events, to put back what happened between the amended action and this one. */
  readonly resume?: readonly Patch[];
  /** What would take this action back. Without it, the action is final. */
  readonly restore?: readonly Patch[];
  readonly undoes?: Id;
  readonly amends?: Id;
  readonly reveals?: Id;
  /** Kept when it can be amended. */
  readonly command?: Command;
  /** Another seat wrote part of `command`. */
  readonly coauthored?: true;
  /** The keys of `command` that some player was free to amend. */
  readonly playersAmend?: readonly string[];
}
