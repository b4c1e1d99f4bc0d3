import * as z from "zod/mini";
import { ok, type Result, refuse } from "../rules/problem.ts";
import { type Checked, check, id, lazy } from "../rules/schema.ts";
import type { Envelope } from "./action.ts";
import { type Decision, enact, type Moment, notYours } from "./decide.ts";
import type { History } from "./store.ts";

const revealSchema = lazy(() => z.strictObject({ type: z.literal("reveal"), action: id() }));

/** Shows the table a secret roll, or the secret side of an open one. */
export type Reveal = Checked<typeof revealSchema>;

/** Tells the table all that the game master read of an earlier action, with its hidden dice. It changes nothing. */
export async function reveal(moment: Moment, envelope: Envelope, history: History): Promise<Result<Decision>> {
  if (moment.seat.role !== "gm") return notYours();
  const command = check(revealSchema(), envelope.command);
  if (!command.ok) return command;
  const target = await history.action(command.value.action);
  if (!target || (target.audience === "table" && !target.secret)) {
    return refuse("not-secret", "There is nothing secret in that to reveal.");
  }
  const { text = target.text, report = target.report } = target.secret ?? {};
  const { action, campaign } = enact(moment, envelope.id, "reveal", { text: `Revealed: ${text}`, report, events: [] });
  const thrown = target.thrown?.map(({ hidden: _hidden, ...dice }) => dice);
  return ok({ action: { ...action, thrown, reveals: target.id }, campaign });
}
