import * as z from "zod/mini";
import type { Campaign, ThingKey } from "../rules/campaign.ts";
import type { Persona } from "../rules/character.ts";
import { isRecord } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import { missionSchema } from "../rules/mission.ts";
import { entryOf } from "../rules/names.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { check, id, lazy, line, prose, type Schema } from "../rules/schema.ts";
import { pathOf, thingIn } from "./things.ts";

export const settingsSchema = lazy(() =>
  z.strictObject({
    name: line(),
    game: line(),
    options: z.record(line(), z.union([line(), z.boolean()])),
    roster: z.optional(z.boolean()),
    deleted: z.optional(z.boolean()),
    rolledOnly: z.optional(z.boolean()),
  }),
);
const noteSchema = lazy(() => z.strictObject({ id: id(), title: line(), text: prose(), revealed: z.boolean() }));
export const seatSchema = lazy(() =>
  z.strictObject({ id: id(), name: line(), role: z.enum(["gm", "player", "screen"]) }),
);
const callSchema = lazy(() =>
  z.strictObject({
    id: id(),
    character: id(),
    label: line(),
    secret: z.boolean(),
    task: z.record(line(), z.unknown()),
  }),
);
const characterSchema = lazy(() =>
  z.strictObject({
    id: id(),
    choices: z.looseObject({
      name: z.string(),
      concept: z.optional(z.string()),
      motive: z.optional(z.string()),
      ties: z.optional(z.array(z.string())),
      notes: z.optional(z.string()),
      npc: z.optional(z.boolean()),
    }),
    play: z.unknown(),
    seat: z.optional(id()),
  }),
);

/** Whether these things would be read back if they were stored. A history from a backup may hold anything. */
export function areSound(game: Game, campaign: Campaign, keys: readonly ThingKey[]): boolean {
  return keys.every((key) => {
    const data = thingIn(campaign, key);
    if (key === "settings") return check(settingsSchema(), data).ok && campaign.settings.game === game.id;
    if (key === "pack") return check(game.packSchema(), data).ok;
    return data === undefined || checkThing(game, campaign, key, data).ok;
  });
}

/** Whether one thing of a collection is fit to play with. */
export function checkThing(game: Game, campaign: Campaign, key: ThingKey, data: unknown): Result<unknown> {
  const [collection, place] = pathOf(key);
  if (!isRecord(data) || data.id !== place) return unreadable("damaged", "Its stored text is cut short or garbled.");
  if (collection === "characters") {
    const frame = check(characterSchema(), data);
    const choices = frame.ok ? game.read(data.choices, campaign.pack) : frame;
    // A name that the rules have since dropped is for the sheet to flag.
    const isReadable = choices.ok || choices.problems.every(({ code }) => code === "unknown-name");
    const play = isReadable ? check(game.playSchema(), data.play) : choices;
    return play.ok ? hasSheet(game, campaign, data) : play;
  }
  const schemas: Record<string, Schema | undefined> = {
    missions: missionSchema(),
    notes: noteSchema(),
    seats: seatSchema(),
    calls: callSchema(),
    setpieces: entryOf(game.setpieces, String(data.kind))?.schema(),
  };
  const schema = entryOf(schemas, String(collection));
  return schema ? check(schema, data) : unreadable("damaged", "It is of a kind that this release does not know.");
}

/** `read` forgives what people type, and stored choices are used as they are. The sheet is the test of those. */
function hasSheet(game: Game, { pack, settings }: Campaign, character: object): Result<unknown> {
  try {
    return ok(game.sheet(character as Persona, pack, settings.options));
  } catch {
    return unreadable("damaged", "Its stored choices are garbled.");
  }
}
