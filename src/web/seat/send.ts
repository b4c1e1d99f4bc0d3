import type { Edit } from "../../campaign/edits.ts";
import type { Entry } from "../../campaign/entry.ts";
import type { Redo, Undo } from "../../campaign/undo.ts";
import type { Connection } from "../../client/host.ts";
import type { Id } from "../../rules/character.ts";
import type { Command } from "../../rules/command.ts";
import type { Kit } from "../../rules/kit.ts";
import { fail, type Result } from "../../rules/problem.ts";
import { isDiceWanted } from "../../rules/throws.ts";
import { dismissToast, showProblems, toast } from "../parts/notices.tsx";
import { askForFaces, realDice } from "./real-dice.tsx";
import { seated } from "./table.ts";

export type Sent<K extends Kit = Kit> = Result<Entry<K> | undefined>;

const HELD = "No connection. That is kept, and will be sent when the line is back.";

interface SendOptions {
  /** The action's id, for a caller that watches the log for it. */
  readonly id?: Id;
  /** Says what was done, and offers Undo: for a change whose result is out of sight, such as a deletion. */
  readonly toast?: boolean;
  /** The caller shows any problems itself. */
  readonly inline?: boolean;
}

/** Sends a command, asks for real dice if they are in use, and shows any refusal. Closing the keypad fails with no problems. */
export async function send<K extends Kit = Kit>(command: Command, options: SendOptions = {}): Promise<Sent<K>> {
  const connection = seated.peek()?.connection;
  if (!connection) throw new Error("No campaign is open.");
  // What it said is old news, and its Undo would no longer be of the last thing done.
  dismissToast();
  // An edit shows at once. Anything else would look like a tap that was missed, and be made again.
  if (connection.table.status === "offline" && command.type !== "edit") toast(HELD);
  const { id } = options;
  const sent = await (realDice.peek() ? sendWithRealDice(connection, command, id) : connection.send(command, { id }));
  if (!sent.ok && sent.problems.length > 0 && !options.inline) showProblems(sent);
  if (sent.ok && sent.value && options.toast) offerReversal(sent.value, connection);
  return sent as Sent<K>;
}

async function sendWithRealDice(connection: Connection, command: Command, id?: Id): Promise<Sent> {
  const dice: number[] = [];
  for (;;) {
    const sent = await connection.send(command, { id, dice: [...dice], prompt: true });
    const wanted = sent.ok ? undefined : sent.problems.find(isDiceWanted);
    if (!wanted) return sent;
    const answer = await askForFaces(wanted.call);
    if (!answer) return fail("input", []);
    dice.push(...answer.faces);
    if (answer.rollTheRest) return connection.send(command, { id, dice });
  }
}

function offerReversal({ id, text, undoes, quiet }: Entry, connection: Connection): void {
  const command: Undo | Redo = undoes ? { type: "redo", action: id } : { type: "undo", action: id };
  const run = (): unknown =>
    seated.peek()?.connection === connection
      ? send(command, { toast: true })
      : toast("That was in another campaign. Open it, and use its Undo.", { problem: true });
  toast(text, { action: { label: undoes ? "Redo" : "Undo", run }, silent: !quiet });
}

/** Changes a character's choices. The screen shows the change at once. */
export function edit(character: Id, ...edits: Edit[]): Promise<Sent> {
  return send({ type: "edit", character, edits });
}

/** Takes back one action, or the latest about a thing, or the latest of all, and offers Redo. */
export function undo(which: Omit<Undo, "type"> = {}): Promise<Sent> {
  return send({ type: "undo", ...which }, { toast: true });
}

/** Decides an action again on the same faces, with these keys of its command changed. */
export function amend<K extends Kit = Kit>(action: Id, changes: Readonly<Record<string, unknown>>): Promise<Sent<K>> {
  return send<K>({ type: "amend", action, with: changes });
}
