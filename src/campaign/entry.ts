import { type Seat, type ThingKey, thingKey } from "../rules/campaign.ts";
import type { HistoryEntry, Id } from "../rules/character.ts";
import type { Command, Event } from "../rules/command.ts";
import type { Kit } from "../rules/kit.ts";
import type { Thrown } from "../rules/throws.ts";
import type { Action } from "./action.ts";

type Played = Extract<Event, { type: "play" }>;

/** An action as one seat may read it. */
export interface Entry<K extends Kit = Kit> {
  readonly id: Id;
  readonly at: number;
  readonly by: Seat;
  readonly type: string;
  readonly text: string;
  /** For the game master: what the players were told, when `text` is more than that. */
  readonly told?: string;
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
  /** For the game master: the secret action that this one shows. */
  readonly reveals?: Id;
}

/** Nothing, if the action is hidden from that seat. */
export function entryFor(action: Action, seat: Seat): Entry | undefined {
  if (!mayRead(action, seat)) return undefined;
  const { id, at, by, type, audience, quiet, undoes, amends } = action;
  const isGm = seat.role === "gm";
  const veiled = (!isGm && action.veiled) || [];
  const played = action.events.filter(
    (event): event is Played => event.type === "play" && !veiled.includes(thingKey("characters", event.character)),
  );
  return {
    id,
    at,
    by,
    type,
    text: (isGm && action.secret?.text) || action.text,
    told: isGm && action.secret?.text ? action.text : undefined,
    report: (isGm && action.secret?.report) || action.report,
    about: action.about.filter((key) => !veiled.includes(key)),
    thrown: isGm ? action.thrown : openDice(action),
    played: played.length > 0 ? played : undefined,
    past: veiled.length > 0 ? undefined : action.past,
    command: isGm ? action.command : commandFor(action, seat),
    quiet,
    secret: audience === "table" ? undefined : true,
    undoes,
    amends,
    reveals: isGm ? action.reveals : undefined,
  };
}

export type Readers = (seat: Seat) => Entry | undefined;

/** As `entryFor`, for many seats. All who read the same are given the same object, which is then encoded once. */
export function readersOf(action: Action): Readers {
  const read: { gm?: Entry; sender?: Entry; others?: Entry } = {};
  return (seat) => {
    if (!mayRead(action, seat)) return undefined;
    const kind = seat.role === "gm" ? "gm" : seat.id === action.by.id ? "sender" : "others";
    read[kind] ??= entryFor(action, seat);
    return read[kind];
  };
}

function mayRead({ audience }: Action, seat: Seat): boolean {
  return seat.role === "gm" || audience === "table" || audience.includes(seat.id);
}

function openDice({ thrown }: Action): Thrown[] | undefined {
  const open = thrown?.filter((dice) => !dice.hidden);
  return open?.length ? open : undefined;
}

/** The game master's command may hold a hidden figure, so a player reads only the keys that players can amend. */
function commandFor({ command, by, coauthored, veiled, playersAmend = [] }: Action, seat: Seat): Command | undefined {
  if (!command || (by.id === seat.id && !coauthored)) return command;
  if (playersAmend.length === 0) return undefined;
  const isSeen = typeof command.character === "string" && !veiled?.includes(thingKey("characters", command.character));
  const open: Record<string, unknown> = {};
  for (const key in command) if (key === "character" ? isSeen : playersAmend.includes(key)) open[key] = command[key];
  return Object.assign(open, { type: command.type });
}
