import * as z from "zod/mini";
import type { Seat, ThingKey } from "../rules/campaign.ts";
import { patched } from "../rules/data.ts";
import { type Failure, ok, type Result, refuse } from "../rules/problem.ts";
import { type Checked, check, id, lazy, line } from "../rules/schema.ts";
import type { Action, Envelope } from "./action.ts";
import { applyAction } from "./apply.ts";
import { type Decision, type Moment, notYours } from "./decide.ts";
import { entryFor } from "./entry.ts";
import { leavesAllWhole } from "./rule-change.ts";
import { mayUndo, notUndone } from "./standing.ts";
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
  if (!mayUndo(seat, target)) return notYours();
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
    const latest = await firstThat(history.backwards({ about }), (action) => !isTraceless(action, seat));
    if (latest?.id !== undoing.id) return refuse("in-the-way", "That cannot be redone, since more has happened.");
  }
  const after = applyAction(game, campaign, original);
  const whole =
    after.pack === campaign.pack ? ok(after.pack) : leavesAllWhole(game, { ...after, pack: campaign.pack }, after.pack);
  return whole.ok ? ok({ action: { ...original, id: envelope.id, at: now }, campaign: after }) : whole;
}

async function latestSeen(history: History, seat: Seat, about?: ThingKey): Promise<Action | undefined> {
  for await (const action of notUndone(history, about)) {
    // The mark that a restore leaves is final, and what came before it can still be undone.
    const entry = action.restore && entryFor(action, seat);
    if (about ? entry?.about.includes(about) : entry && (seat.role === "gm" || action.by.id === seat.id)) return action;
  }
  return undefined;
}

/** A secret roll that changed nothing stands in no player's way, or the refusal would give it away. */
function isTraceless(action: Action, seat: Seat): boolean {
  return action.events.length === 0 && !action.rewind?.length && !entryFor(action, seat);
}

async function firstThat(
  actions: AsyncIterable<Action>,
  matters: (action: Action) => boolean,
): Promise<Action | undefined> {
  for await (const action of actions) if (matters(action)) return action;
  return undefined;
}

/** Refuses, and names what stands in the way, unless the action is still the latest on everything that it touched. */
export async function isLatest(
  history: History,
  target: Action,
  seat: Seat,
  fate: string,
  isAside: (later: Action) => boolean = () => false,
): Promise<Result<Action>> {
  const isTarget = ({ id }: Action): boolean => id === target.id;
  const [thing] = target.about;
  const last = await firstThat(history.backwards({ about: thing }), (one) => isTarget(one) || one.undoes === target.id);
  if (last?.undoes) return refuse("undone", `"${entryFor(target, seat)?.text}" has been undone already.`);
  for (const about of thing ? target.about : [undefined]) {
    // An action that touched nothing can only be replaced.
    const blocks = (later: Action): boolean =>
      about ? !isTraceless(later, seat) && !isAside(later) : later.amends === target.id;
    const latest = await firstThat(notUndone(history, about), (one) => isTarget(one) || blocks(one));
    if (!latest || !isTarget(latest)) return inTheWay(target, seat, fate, latest);
  }
  return ok(target);
}

export function inTheWay(target: Action, seat: Seat, fate: string, latest?: Action): Failure {
  const later = latest && entryFor(latest, seat)?.text;
  const unnamed = seat.role === "gm" ? "Undo what came after it first." : "Ask the game master.";
  const remedy = later ? `"${later}" came after it. Undo that first.` : unnamed;
  return refuse("in-the-way", `"${entryFor(target, seat)?.text}" cannot be ${fate} now: ${remedy}`);
}
