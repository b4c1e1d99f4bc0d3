import type { Random } from "../dice/random.ts";
import { type Campaign, type Seat, type ThingKey, thingKey } from "../rules/campaign.ts";
import type { Command, CommandRule, Event, Outcome } from "../rules/command.ts";
import type { Game } from "../rules/game.ts";
import { entryOf, findName } from "../rules/names.ts";
import { type Failure, ok, type Result, refuse } from "../rules/problem.ts";
import type { Call } from "../rules/roll.ts";
import { check } from "../rules/schema.ts";
import { type Thrown, withDice } from "../rules/throws.ts";
import type { Action, Envelope } from "./action.ts";
import { applyEvents } from "./apply.ts";
import { campaignCommands } from "./commands/commands.ts";
import { differenceIn, thingAt } from "./things.ts";
import { exposureOf } from "./view.ts";

/** Where, when and by whom a command is decided. */
export interface Moment {
  readonly game: Game;
  readonly campaign: Campaign;
  readonly seat: Seat;
  readonly random: Random;
  readonly now: number;
}

/** An action, and the campaign that it leaves. */
export interface Decision {
  readonly action: Action;
  readonly campaign: Campaign;
}

export function notYours(): Failure {
  return refuse("not-allowed", "Your seat cannot do that. Ask the game master.");
}

/** A command's rule, and its keys once checked. */
export function readCommand(game: Game, command: Command): Result<{ rule: CommandRule; input: unknown }> {
  const { type, ...keys } = command;
  const shared = campaignCommands(game);
  const rule = entryOf(game.commands, type) ?? entryOf(shared, type);
  if (!rule) {
    const found = findName(type, [...Object.keys(game.commands), ...Object.keys(shared)], "command", ["type"]);
    return found.ok ? readCommand(game, { ...keys, type: found.value }) : found;
  }
  const input = check(rule.input(), keys);
  return input.ok ? ok({ rule, input: input.value }) : input;
}

/** Settles a command. It is pure: the caller stores the action. */
export function decide(moment: Moment, envelope: Envelope): Result<Decision> {
  const { game, campaign, seat } = moment;
  const read = readCommand(game, envelope.command);
  if (!read.ok) return read;
  const { rule, input } = read.value;
  const isAllowed = seat.role === "gm" || (seat.role === "player" && rule.allows?.(input, seat, campaign));
  return isAllowed ? decideAllowed(moment, envelope, rule, input) : notYours();
}

/** As `decide`, once the seat's right is known. `kept` are faces that have been rolled already. */
export function decideAllowed(
  moment: Moment,
  { id, command, dice: typed, prompt }: Envelope,
  rule: CommandRule,
  input: unknown,
  kept?: readonly Thrown[],
  thrower: Seat = moment.seat,
): Result<Decision> {
  const { campaign, seat, random } = moment;
  const { rolledOnly } = campaign.settings;
  if (thrower.role !== "gm" && rolledOnly && typed?.length) {
    return refuse("rolled-only", "At this table the app rolls the players' dice. Leave yours out.", ["dice"]);
  }
  const mayType = thrower.role === "gm" ? undefined : (call: Call) => !call.hidden && !rolledOnly;
  return withDice({ random, typed, prompt, kept, mayType }, (dice) => {
    const outcome = rule.decide(input, { campaign, seat, dice, random, id });
    if (!outcome.ok) return outcome;
    const { action, campaign: after } = enact(moment, id, command.type, outcome.value);
    const rolled = dice.thrown.length > 0 && { thrown: dice.thrown };
    const amendable = rule.amendable && { command, playersAmend: playersAmend(rule, input, after) };
    return ok({ action: Object.assign(action, rolled, amendable), campaign: after });
  });
}

function playersAmend(rule: CommandRule, input: unknown, campaign: Campaign): string[] | undefined {
  const players = Object.values(campaign.seats).filter(({ role }) => role === "player");
  const keys = rule.amendable?.filter((key) => players.some((seat) => rule.allowsAmend?.(key, input, seat, campaign)));
  return keys?.length ? keys : undefined;
}

/** Makes an outcome into an action that knows what it touched and how to take it back. */
export function enact({ game, campaign, seat, now }: Moment, id: string, type: string, outcome: Outcome): Decision {
  const after = applyEvents(game, campaign, outcome.events);
  const about = [...new Set([...(outcome.about ?? []), ...outcome.events.map(touchedBy)])];
  const { veiled, isUnseen } = exposureOf(game, about, campaign, after);
  const onlySender = seat.role === "gm" ? [] : [seat.id];
  const audience = outcome.audience ?? (veiled.length > 0 || isUnseen ? onlySender : "table");
  const restore = differenceIn(about, after, campaign);
  // A spread that goes on to add keys is many times slower.
  const action = Object.assign({ id, at: now, by: seat, type }, outcome, { about, audience, restore });
  return { action: veiled.length > 0 ? { ...action, veiled } : action, campaign: after };
}

function touchedBy(event: Event): ThingKey {
  return event.type === "play" ? thingKey("characters", event.character) : thingAt(event.path);
}
