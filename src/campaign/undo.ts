import * as z from "zod/mini";
import type { Seat, ThingKey } from "../rules/campaign.ts";
import { patched } from "../rules/data.ts";
import { ok, type Result, refuse } from "../rules/problem.ts";
import { type Checked, check, id, lazy, line } from "../rules/schema.ts";
import type { Action, Envelope } from "./action.ts";
import { applyAction } from "./apply.ts";
import { type Decision, type Moment, notYours } from "./decide.ts";
import { entryFor } from "./entry.ts";
import { leavesAllWhole } from "./rule-change.ts";
import { notUndone } from "./standing.ts";
import type { History } from "./store.ts";

const thing = (): z.ZodMiniType<ThingKey> => z.custom<ThingKey>((key) => line().safeParse(key).success);

const undoSchema = lazy(() =>
  z.strictObject({ type: z.literal("undo"), about: z.optional(thing()), action: z.optional(id()) }),
);
const redoSchema = lazy(() => z.strictObject({ type: z.literal("redo"), action: id() }));

/** Takes back `action`; or else the latest action about a thing; or else the latest of all. */
export type Undo = Checked<typeof undoSchema>;
/** Puts back what the undo `action` took, if nothing has happened to those things since. */
export type Redo = Checked<typeof redoSchema>;

export async function undo(moment: Moment, envelope: Envelope, history: History): Promise<Result<Decision>> {
  const command = check(undoSchema(), envelope.command);
  if (!command.ok) return command;
  const { campaign, seat, now } = moment;
  const { about, action: named } = command.value;
  const target = named ? await history.action(named) : await latestSeen(history, seat, about);
  if (!target?.restore || !entryFor(target, seat)) return refuse("nothing-to-undo", "There is nothing to undo.");
  // A player who could take back a roll could roll until it came good.
  if (seat.role !== "gm" && (target.by.id !== seat.id || target.thrown)) return notYours();
  const clear = await isLatest(history, target, seat, "undone");
  if (!clear.ok) return clear;
  const before = patched(campaign, target.restore);
  const whole =
    before.pack === campaign.pack
      ? clear
      : leavesAllWhole(moment.game, { ...before, pack: campaign.pack }, before.pack);
  if (!whole.ok) return whole;
  const action: Action = {
    id: envelope.id,
    at: now,
    by: seat,
    type: "undo",
    text: `Undid: ${target.text}`,
    ...(target.secret?.text && { secret: { text: `Undid: ${target.secret.text}` } }),
    ...(target.quiet && { quiet: true }),
    about: target.about,
    audience: target.audience,
    veiled: target.veiled,
    events: [],
    rewind: target.restore,
    undoes: target.id,
  };
  return ok({ action, campaign: before });
}

export async function redo(moment: Moment, envelope: Envelope, history: History): Promise<Result<Decision>> {
  const command = check(redoSchema(), envelope.command);
  if (!command.ok) return command;
  const { game, campaign, seat, now } = moment;
  const undoing = await history.action(command.value.action);
  const original = undoing?.undoes ? await history.action(undoing.undoes) : undefined;
  if (!undoing || !original || !entryFor(undoing, seat)) return refuse("nothing-to-redo", "There is nothing to redo.");
  if (seat.role !== "gm" && undoing.by.id !== seat.id) return notYours();
  for (const about of undoing.about) {
    const latest = await firstThatMatters(history.backwards({ about }), seat);
    if (latest?.id !== undoing.id) return refuse("in-the-way", "That cannot be redone, since more has happened.");
  }
  const after = applyAction(game, campaign, original);
  const whole =
    after.pack === campaign.pack ? ok(after.pack) : leavesAllWhole(game, { ...after, pack: campaign.pack }, after.pack);
  return whole.ok ? ok({ action: { ...original, id: envelope.id, at: now }, campaign: after }) : whole;
}

async function latestSeen(history: History, seat: Seat, about?: ThingKey): Promise<Action | undefined> {
  for await (const action of notUndone(history, about)) {
    const entry = entryFor(action, seat);
    if (about ? entry?.about.includes(about) : entry && (seat.role === "gm" || action.by.id === seat.id)) return action;
  }
  return undefined;
}

/** A secret roll that changed nothing stands in no player's way, or the refusal would give it away. */
async function firstThatMatters(actions: AsyncIterable<Action>, seat: Seat): Promise<Action | undefined> {
  for await (const action of actions) {
    if (action.events.length > 0 || action.rewind?.length || entryFor(action, seat)) return action;
  }
  return undefined;
}

/** Refuses, and names what stands in the way, unless the action is still the latest on everything that it touched. */
export async function isLatest(history: History, target: Action, seat: Seat, fate: string): Promise<Result<Action>> {
  for (const about of target.about) {
    const latest = await firstThatMatters(notUndone(history, about), seat);
    if (latest?.id === target.id) continue;
    const text = entryFor(target, seat)?.text;
    if (!(await stands(history, target, about))) return refuse("undone", `"${text}" has been undone already.`);
    const later = latest && entryFor(latest, seat)?.text;
    const remedy = later ? `"${later}" came after it. Undo that first.` : "Ask the game master.";
    return refuse("in-the-way", `"${text}" cannot be ${fate} now: ${remedy}`);
  }
  return ok(target);
}

async function stands(history: History, target: Action, about: ThingKey): Promise<boolean> {
  for await (const action of history.backwards({ about })) {
    if (action.undoes === target.id) return false;
    if (action.id === target.id) break;
  }
  return true;
}
