import * as z from "zod/mini";
import { COLLECTIONS, type ThingKey } from "../rules/campaign.ts";
import type { Game } from "../rules/game.ts";
import { id, lazy, line, type Schema, whole } from "../rules/schema.ts";
import type { Action, Envelope } from "./action.ts";
import { historySchema } from "./history-schema.ts";
import { seatSchema } from "./thing-schemas.ts";
import { pathOf } from "./things.ts";

const THING_KEY = new RegExp(`^(settings|pack|(${COLLECTIONS.join("|")})/[a-zA-Z0-9][a-zA-Z0-9-]{0,79})$`);

export function thingKeySchema(): Schema<ThingKey> {
  const error = 'must name a thing, as in "characters/ID"';
  return z.custom<ThingKey>((key) => typeof key === "string" && THING_KEY.test(key), { error });
}

const commandSchema = lazy(() => z.looseObject({ type: line() }));

export const envelopeSchema = lazy(
  (): Schema<Envelope> =>
    z.strictObject({
      id: id(),
      command: commandSchema(),
      dice: z.optional(z.array(z.number()).check(z.maxLength(10_000))),
      prompt: z.optional(z.boolean()),
    }),
);

/** An action as a backup holds it. */
export function actionSchema(game: Game): Schema<Action> {
  const path = z.array(z.union([z.string(), z.int()])).check(z.minLength(1));
  const patch = { path, value: z.optional(z.unknown()) };
  const patches = z.optional(z.array(z.strictObject(patch)));
  const report = z.optional(z.looseObject({ kind: line() }));
  const flag = z.optional(z.literal(true));
  const thrown = z.strictObject({
    label: z.string(),
    sides: z.int(),
    faces: z.array(z.int()),
    typed: flag,
    hidden: flag,
  });
  const event = z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("play"), character: id(), event: game.eventSchema() }),
    z.strictObject({ type: z.literal("set"), ...patch }),
  ]);
  const action = z.strictObject({
    id: id(),
    at: whole(0, 8.64e15),
    by: seatSchema(),
    type: z.string(),
    text: z.string(),
    events: z.array(event),
    about: z.array(thingKeySchema()),
    veiled: z.optional(z.array(thingKeySchema())),
    audience: z.union([z.literal("table"), z.array(id())]),
    report,
    secret: z.optional(z.strictObject({ text: z.optional(z.string()), report })),
    quiet: z.optional(z.boolean()),
    past: z.optional(historySchema(game)),
    thrown: z.optional(z.array(thrown)),
    rewind: patches,
    resume: patches,
    restore: patches,
    undoes: z.optional(id()),
    amends: z.optional(id()),
    reveals: z.optional(id()),
    command: z.optional(commandSchema()),
    coauthored: flag,
    playersAmend: z.optional(z.array(line())),
  });
  return action.check(z.refine(keepsToItsThings, { error: "changes something that it does not name" }));
}

function keepsToItsThings({ about, events, rewind = [], resume = [], restore = [] }: Action): boolean {
  const paths = [...events, ...rewind, ...resume, ...restore].map((change) =>
    "path" in change ? change.path : ["characters", change.character],
  );
  return paths.every((path) => about.some((key) => pathOf(key).every((step, depth) => step === path[depth])));
}
