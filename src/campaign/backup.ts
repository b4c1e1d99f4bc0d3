import * as z from "zod/mini";
import type { Id } from "../rules/character.ts";
import { isRecord } from "../rules/data.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { check, lazy, line } from "../rules/schema.ts";
import type { Action } from "./action.ts";
import { actionSchema, thingKeySchema } from "./action-schema.ts";
import { BACKUP_TOO_BIG, LIMITS } from "./limits.ts";
import { parsed, readSnapshot, type Snapshot } from "./snapshot.ts";
import { historyIn, type Store, type StoredThing } from "./store.ts";

const KIND = "campaign backup";
const FORMAT = 1;
const OUTGROWN = `${BACKUP_TOO_BIG} To keep this one, stop the server and copy its data folder.`;

/** A backup that has been read and checked. */
export interface Backup extends Snapshot {
  readonly madeAt: number;
  readonly things: readonly Required<StoredThing>[];
  readonly actions: readonly Action[];
}

/** One JSON file, with a line for each thing and each action. Keys are the host's, and no store holds them. */
export async function writeBackup(store: Store, campaign: Id, now: number): Promise<Result<Blob>> {
  const still = await stillOf(store, campaign);
  if (!still) return unreadable("too-big", OUTGROWN);
  const { things, lines } = still;
  const head = JSON.stringify({ setpiece: KIND, format: FORMAT, madeAt: new Date(now).toISOString() });
  // A damaged thing travels as the text that it is.
  const kept = things.map(({ key, json }) => `${JSON.stringify(key)}:${JSON.stringify(parsed(json))}`);
  const parts = [
    head.slice(0, -1),
    ',\n"things":{\n',
    kept.join(",\n"),
    '\n},\n"actions":[\n',
    lines.join(",\n"),
    "\n]}\n",
  ];
  const file = new Blob(parts, { type: "application/json" });
  return file.size > LIMITS.backupBytes ? unreadable("too-big", OUTGROWN) : ok(file);
}

interface Still {
  readonly things: readonly Required<StoredThing>[];
  readonly lines: readonly string[];
}

/** The things and the history as they were at one moment, though play goes on. Nothing, once they pass the limit. */
async function stillOf(store: Store, campaign: Id): Promise<Still | undefined> {
  const [latest] = await store.actions(campaign, { limit: 1 });
  const things = await store.things(campaign);
  const [check] = await store.actions(campaign, { limit: 1 });
  if (check?.id !== latest?.id) return stillOf(store, campaign);
  if (!latest) return { things, lines: [] };
  const lines = [JSON.stringify(latest)];
  let length = 0;
  for await (const action of historyIn(store, campaign).backwards({ before: latest.id })) {
    const text = JSON.stringify(action);
    length += text.length;
    if (length > LIMITS.backupBytes) return undefined;
    lines.push(text);
  }
  return { things, lines: lines.reverse() };
}

const fileSchema = lazy(() =>
  z.strictObject({
    setpiece: z.literal(KIND),
    format: z.literal(FORMAT),
    madeAt: line().check(z.refine((text) => !Number.isNaN(Date.parse(text)), { error: "must be a date and time" })),
    things: z.record(line(), z.unknown()),
    actions: z.array(z.unknown()),
  }),
);

export async function readBackup(file: Blob): Promise<Result<Backup>> {
  if (file.size > LIMITS.backupBytes) return unreadable("too-big", BACKUP_TOO_BIG);
  const data = parsed(await file.text());
  if (!isRecord(data) || data.setpiece !== KIND) {
    const isCut = typeof data === "string" && data.slice(0, 100).includes(KIND);
    return unreadable(
      "not-a-backup",
      isCut ? "This backup is cut short or garbled." : "This is not a Setpiece campaign backup.",
    );
  }
  if (typeof data.format === "number" && data.format > FORMAT) {
    return unreadable(
      "too-new",
      `This backup is in format ${data.format}, from a newer Setpiece. Update Setpiece to open it.`,
    );
  }
  const read = check(fileSchema(), data);
  if (!read.ok) return read;
  const things: Required<StoredThing>[] = [];
  for (const [name, value] of Object.entries(read.value.things)) {
    const key = check(thingKeySchema(), name, ["things", name]);
    if (!key.ok) return key;
    things.push({ key: key.value, json: typeof value === "string" ? value : JSON.stringify(value) });
  }
  const snapshot = await readSnapshot(things);
  if (!snapshot.ok) return snapshot;

  const schema = actionSchema(snapshot.value.game);
  const actions = new Map<Id, Action>();
  for (const [place, item] of read.value.actions.entries()) {
    const action = check(schema, item, ["actions", place]);
    if (!action.ok)
      return unreadable(
        "damaged",
        `Entry ${place + 1} of the history is damaged: ${action.problems[0]?.message}`,
        action.problems[0]?.path,
      );
    const { id, undoes, amends } = action.value;
    if (actions.has(id) || [undoes, amends].some((earlier) => earlier && !actions.has(earlier))) {
      return unreadable("damaged", `Entry ${place + 1} of the history is repeated or out of order.`, [
        "actions",
        place,
      ]);
    }
    actions.set(id, action.value);
  }
  return ok({ ...snapshot.value, madeAt: Date.parse(read.value.madeAt), things, actions: [...actions.values()] });
}
