import type { Seat, ThingKey } from "../rules/campaign.ts";
import type { HistoryEntry, Id } from "../rules/character.ts";
import type { Command, Event } from "../rules/command.ts";
import type { Kit } from "../rules/kit.ts";
import type { Thrown } from "../rules/throws.ts";
import type { Action } from "./action.ts";

/** An action as one seat may read it. */
export interface Entry<K extends Kit = Kit> {
  readonly id: Id;
  readonly at: number;
  readonly by: Seat;
  readonly type: string;
  readonly text: string;
  readonly about: readonly ThingKey[];
  readonly thrown?: readonly Thrown[];
  readonly report?: K["report"];
  /** What it did to characters, which their ledgers read. */
  readonly played?: readonly Extract<Event<K>, { type: "play" }>[];
  readonly past?: readonly HistoryEntry<K["event"]>[];
  /** The command as it stands, when it can be amended. */
  readonly command?: Command;
  readonly quiet?: boolean;
  /** Not every seat may read it. */
  readonly secret?: boolean;
  readonly undoes?: Id;
  readonly amends?: Id;
}

/** Nothing, if the action is hidden from that seat. */
export function entryFor(action: Action, seat: Seat): Entry | undefined {
  const { id, at, by, type, text, about, audience, thrown, report, quiet, undoes, amends } = action;
  const open = { id, at, by, type, quiet, undoes, amends, secret: audience === "table" ? undefined : true };
  if (seat.role === "gm") {
    const played = action.events.filter((event) => event.type === "play");
    return {
      ...open,
      text,
      report,
      ...action.secret,
      about,
      thrown,
      played,
      past: action.past,
      command: action.command,
    };
  }
  if (audience !== "table" && !audience.includes(seat.id)) return undefined;
  return { ...open, text, report, about: [], thrown: thrown?.filter((dice) => !dice.hidden) };
}
