import { toJSONSchema } from "zod/mini";
import { GAMES } from "../games/games.ts";
import { isRecord, valueAt } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import { ORIGINS } from "../rules/origin.ts";
import type { Pack } from "../rules/pack.ts";
import { FORMAT } from "./character-file.ts";
import { layoutsOf } from "./layouts.ts";
import type { Rules } from "./pack-file.ts";
import {
  ANY_NAME,
  BY_THE_PACK,
  described,
  type JsonSchema,
  keysOf,
  listOf,
  type Naming,
  oneOf,
  SWITCH,
  spelling,
  TEXT,
} from "./schema-parts.ts";

const DRAFT = "http://json-schema.org/draft-07/schema#";

const SHARED = {
  $schema: TEXT,
  format: described("The layout of the file, which Setpiece writes.", { const: FORMAT }),
  name: TEXT,
  concept: described("Who they are, in a line.", TEXT),
  motive: described("What drives them.", TEXT),
  ties: described("People and places that matter to them.", listOf(TEXT)),
  notes: TEXT,
  npc: described("A non-player character, free of the budgets and lower limits.", SWITCH),
  history: described("What play has added, which Setpiece writes.", {
    type: ["array", "null"],
    items: { type: "object", required: ["at", "text", "events"] },
  }),
};

const allGames = (): Promise<Game[]> => Promise.all(Object.values(GAMES).map(async ({ load }) => (await load()).game));

const gameNames = (ids: readonly string[]): JsonSchema => ({
  // YAML reads 2300 and 007 as numbers.
  anyOf: [
    oneOf(Object.fromEntries(ids.map((id) => [id, GAMES[id] ?? {}]))),
    ...ids.flatMap((id) => GAMES[id]?.aliases.filter(Number).map((alias) => ({ const: Number(alias) })) ?? []),
  ],
});

function when(key: string, value: JsonSchema, result: JsonSchema, otherwise: JsonSchema = {}): JsonSchema {
  // biome-ignore lint/suspicious/noThenProperty: the keyword is JSON Schema's
  return { if: { properties: { [key]: value }, required: [key] }, then: result, else: otherwise };
}

const named = (name: string): JsonSchema => ({ type: "string", pattern: `^${spelling(name)}$` });

async function keysUnder({ game, pack }: Rules, naming: Naming): Promise<JsonSchema> {
  const rules = described("A built-in pack's name, or the path of a file.", {
    anyOf: [{ enum: game.packNames }, TEXT],
  });
  const own = (await layoutsOf(game.id).schema()).ownKeys(pack, naming);
  return keysOf({ game: gameNames([game.id]), rules, ...SHARED, ...own });
}

/** For character files: under one pack, or else under whichever each file names. */
export async function characterSchema(only?: Rules): Promise<JsonSchema> {
  const head = { $schema: DRAFT, title: "A Setpiece character", type: "object" };
  if (only) return { ...(await keysUnder(only, BY_THE_PACK)), ...head };
  const definitions: Record<string, JsonSchema> = {};
  const branches: JsonSchema[] = [];
  const ref = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });
  for (const game of await allGames()) {
    const packs = game.packNames.flatMap((name) => game.pack(name) ?? []);
    for (const pack of packs) {
      definitions[pack.id] = await keysUnder({ game, pack }, BY_THE_PACK);
      definitions[`${game.id}-house`] ??= await keysUnder({ game, pack }, ANY_NAME);
    }
    const unlisted = when("rules", { type: "string" }, ref(`${game.id}-house`), ref(game.packNames[0]));
    const byRules = packs.reduce((rest, { id }) => when("rules", named(id), ref(id), rest), unlisted);
    branches.push(when("game", { ...gameNames([game.id]), not: { type: "null" } }, byRules));
  }
  return { ...head, properties: { game: gameNames(Object.keys(GAMES)) }, allOf: branches, definitions };
}

/** For packs. An overlay holds only what differs, so no key is required and any may be null. */
export async function packSchema(): Promise<JsonSchema> {
  const games = await allGames();
  const under = { anyOf: [{ enum: games.flatMap(({ packNames }) => packNames) }, { type: "string" }] };
  const own = {
    $schema: TEXT,
    extends: described("The pack that this one changes: a built-in name, or the path of a file.", under),
    origin: described("Of each rule that it changes. It is house unless this says otherwise.", {
      enum: Object.keys(ORIGINS),
    }),
  };
  const definitions = games.map((game) => [game.id, overlayOf(game, game.pack(game.packNames[0]), own)]);
  const refs = games.map(({ id }) => ({ $ref: `#/definitions/${id}` }));
  const byName = games.reduce<JsonSchema>(
    (rest, { packNames }, at) => when("extends", { enum: packNames }, refs[at] ?? {}, rest),
    { anyOf: refs },
  );
  const head = { $schema: DRAFT, title: "A Setpiece rules pack", type: "object", properties: own };
  return { ...head, ...byName, definitions: Object.fromEntries(definitions) };
}

function overlayOf(game: Game, pack: Pack | undefined, own: JsonSchema): JsonSchema {
  const { properties = {} } = toJSONSchema(game.packSchema(), { target: "draft-7", unrepresentable: "any" });
  const rules = Object.entries(properties).map(([key, rule]) => {
    const text = valueAt(pack, [key, "text"]);
    return [key, { description: text, ...partial(rule) }];
  });
  return { type: "object", properties: { ...Object.fromEntries(rules), ...own }, additionalProperties: false };
}

/** Sets of keys merge, so they may be partial. A list replaces another whole, and stays as strict as it was. */
function partial(schema: unknown): JsonSchema {
  if (!isRecord(schema) || schema.type !== "object") return isRecord(schema) ? schema : {};
  const { required: _required, properties, additionalProperties: more, ...rest } = schema;
  const orNull = (inner: unknown): JsonSchema => ({ anyOf: [partial(inner), { type: "null" }] });
  const keys = Object.entries(isRecord(properties) ? properties : {}).map(([key, inner]) => [key, orNull(inner)]);
  return { ...rest, properties: Object.fromEntries(keys), additionalProperties: isRecord(more) ? orNull(more) : more };
}
