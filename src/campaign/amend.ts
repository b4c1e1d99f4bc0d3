import * as z from "zod/mini";
import { patched } from "../rules/data.ts";
import { ok, type Result, refuse } from "../rules/problem.ts";
import { type Checked, check, id, lazy, line } from "../rules/schema.ts";
import type { Thrown } from "../rules/throws.ts";
import type { Action, Envelope } from "./action.ts";
import { type Decision, decideAllowed, type Moment, notYours, readCommand } from "./decide.ts";
import { entryFor } from "./entry.ts";
import type { History } from "./store.ts";
import { differenceIn } from "./things.ts";
import { isLatest } from "./undo.ts";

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
  const clear = await isLatest(history, target, seat, "changed");
  if (!clear.ok) return clear;

  const versions = await versionsOf(target, history);
  const start = versions.reduce((state, { restore = [] }) => patched(state, restore), campaign);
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

  const after = again.value.campaign;
  const about = [...new Set([...target.about, ...again.value.action.about])];
  const action: Action = {
    ...again.value.action,
    id: envelope.id,
    by: seat,
    about,
    veiled: [...new Set([...(target.veiled ?? []), ...(again.value.action.veiled ?? [])])],
    amends: target.id,
    rewind: differenceIn(about, campaign, start),
    restore: differenceIn(about, after, campaign),
  };
  return ok({ action, campaign: after });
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
