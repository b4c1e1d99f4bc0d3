import * as z from "zod/mini";
import type { Campaign, Seat } from "../rules/campaign.ts";
import { patched } from "../rules/data.ts";
import { ok, type Result, refuse } from "../rules/problem.ts";
import { type Checked, check, id, lazy, line } from "../rules/schema.ts";
import type { Thrown } from "../rules/throws.ts";
import type { Action, Envelope } from "./action.ts";
import { applyEvents } from "./apply.ts";
import { type Decision, decideAllowed, type Moment, notYours, readCommand } from "./decide.ts";
import { entryFor } from "./entry.ts";
import { changesBeside } from "./merge.ts";
import { notUndone } from "./standing.ts";
import type { History } from "./store.ts";
import { differenceIn, thingAt } from "./things.ts";
import { inTheWay, isLatest } from "./undo.ts";

const amendSchema = lazy(() =>
  z.strictObject({ type: z.literal("amend"), action: id(), with: z.record(line(), z.unknown()) }),
);

/** Decides `action` again on the same faces, with some keys of its command changed: a Hero Point, an overrule. */
export type Amend = Checked<typeof amendSchema>;

export async function amend(moment: Moment, envelope: Envelope, history: History): Promise<Result<Decision>> {
  const wish = check(amendSchema(), envelope.command);
  if (!wish.ok) return wish;
  const { game, campaign, seat } = moment;
  const target = await history.action(wish.value.action);
  if (!target?.command || !entryFor(target, seat)) return refuse("not-amendable", "That result cannot be changed.");

  const command = { ...target.command, ...wish.value.with, type: target.command.type };
  const read = readCommand(game, command);
  if (!read.ok) return read;
  const { rule, input } = read.value;
  for (const key of Object.keys(wish.value.with)) {
    if (!rule.amendable?.includes(key)) return refuse("not-amendable", `"${key}" cannot be changed after the roll.`);
  }
  const mayAmend = (key: string): boolean => rule.allowsAmend?.(key, input, seat, campaign, target.command) ?? false;
  const keys = Object.keys(wish.value.with);
  if (seat.role !== "gm" && !(seat.role === "player" && keys.length > 0 && keys.every(mayAmend))) return notYours();
  const clear = await isLatest(history, target, seat, "changed", (later) => isAside(later, target, seat));
  if (!clear.ok) return clear;

  const versions = await versionsOf(target, history);
  const start = await beforeAll(versions, campaign, history);
  const first = versions.at(-1) ?? target;
  // Whoever amends, the rule sees the seat that acted.
  const again = decideAllowed(
    { ...moment, campaign: start, seat: first.by },
    { ...envelope, id: first.id, command },
    rule,
    input,
    facesOf(versions),
    seat,
  );
  if (!again.ok) return again;

  const about = [...new Set([...target.about, ...again.value.action.about])];
  const resume = changesBeside(about, applyEvents(game, start, target.events), again.value.campaign, campaign);
  if (!resume) return inTheWay(target, seat, "changed");
  const after = patched(again.value.campaign, resume);
  const action: Action = {
    ...again.value.action,
    id: envelope.id,
    by: seat,
    about,
    veiled: [...new Set([...(target.veiled ?? []), ...(again.value.action.veiled ?? [])])],
    amends: target.id,
    rewind: differenceIn(about, campaign, start),
    ...(resume.length > 0 && { resume }),
    restore: differenceIn(about, after, campaign),
    ...(versions.some(({ by }) => by.id !== seat.id) && { coauthored: true }),
  };
  return ok({ action, campaign: after });
}

/** What a seat never read of, such as a turn passed or a hidden fighter's arrival, need not stop it from amending. */
function isAside(later: Action, target: Action, seat: Seat): boolean {
  if (later.amends === target.id || later.events.some(({ type }) => type === "play")) return false;
  return later.restore !== undefined && (later.quiet === true || !entryFor(later, seat));
}

/** The campaign with these versions taken back, and whatever else has happened to their things since. */
async function beforeAll(versions: readonly Action[], campaign: Campaign, history: History): Promise<Campaign> {
  let state = campaign;
  for (const key of versions[0]?.about ?? []) {
    const first = versions.findLast(({ about }) => about.includes(key));
    for await (const { id, restore = [] } of notUndone(history, key)) {
      state = patched(
        state,
        restore.filter(({ path }) => thingAt(path) === key),
      );
      if (id === first?.id) break;
    }
  }
  return state;
}

/** An action and those that it amended, newest first. */
async function versionsOf(latest: Action, history: History): Promise<Action[]> {
  const earlier = latest.amends ? await history.action(latest.amends) : undefined;
  return earlier ? [latest, ...(await versionsOf(earlier, history))] : [latest];
}

/** Every die that any version threw, so that amending to and fro never earns a second roll. */
function facesOf(versions: readonly Action[]): Thrown[] {
  const byLabel = new Map<string, Thrown[]>();
  for (const { thrown = [] } of versions) {
    for (const { label } of thrown) {
      const alike = thrown.filter((dice) => dice.label === label);
      if (alike.length > (byLabel.get(label)?.length ?? 0)) byLabel.set(label, alike);
    }
  }
  return [...byLabel.values()].flat();
}
