import { loadGame } from "../games/games.ts";
import { type Campaign, COLLECTIONS, type ThingKey } from "../rules/campaign.ts";
import { isRecord } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import { entryOf } from "../rules/names.ts";
import type { Pack } from "../rules/pack.ts";
import { ok, type Result } from "../rules/problem.ts";
import { check } from "../rules/schema.ts";
import { emptyCampaign } from "./apply.ts";
import type { StoredThing } from "./store.ts";
import { checkThing, settingsSchema } from "./thing-schemas.ts";
import { thingIn } from "./things.ts";

/** A stored thing that cannot be read. It stays in the store untouched, and can be downloaded. */
export interface Damaged extends Required<StoredThing> {
  readonly reason: string;
}

export interface Snapshot {
  readonly game: Game;
  readonly campaign: Campaign;
  readonly damaged: readonly Damaged[];
}

export function storedThings(campaign: Campaign, keys: Iterable<ThingKey>): StoredThing[] {
  return [...keys].map((key) => ({ key, json: JSON.stringify(thingIn(campaign, key)) }));
}

/** Puts a campaign together from its stored things. One that is damaged does not stop the rest. */
export async function readSnapshot(things: readonly Required<StoredThing>[]): Promise<Result<Snapshot>> {
  const textOf = (wanted: ThingKey): string => things.find(({ key }) => key === wanted)?.json ?? "";
  const settings = check(settingsSchema(), parsed(textOf("settings")), ["settings"]);
  if (!settings.ok) return settings;
  const game = await loadGame(settings.value.game);
  if (!game.ok) return game;
  const pack = readPack(game.value, textOf("pack"));
  if (!pack.ok) return pack;

  const empty = emptyCampaign(settings.value, pack.value);
  const collections: Record<string, Record<string, unknown>> = Object.fromEntries(
    COLLECTIONS.map((name) => [name, {}]),
  );
  const damaged: Damaged[] = [];
  for (const { key, json } of things) {
    if (key === "settings" || key === "pack") continue;
    const data = parsed(json);
    const thing = checkThing(game.value, empty, key, data);
    const [collection = "", place = ""] = key.split("/");
    if (thing.ok) Object.assign(collections[collection] ?? {}, { [place]: data });
    else damaged.push({ key, json, reason: thing.problems[0]?.message ?? "" });
  }
  return ok({ game: game.value, campaign: { ...empty, ...collections }, damaged });
}

// Most campaigns hold the same rules, which are then checked once and shared.
const packs = new Map<string, Pack>();
const PACKS_KEPT = 16;

function readPack(game: Game, json: string): Result<Pack> {
  const known = packs.get(json);
  if (known?.game === game.id) return ok(known);
  const copy = parsed(json);
  const whole = isRecord(copy) && typeof copy.base === "string" ? filledIn(copy, { ...game.pack(copy.base) }) : copy;
  const pack = check(game.packSchema(), whole, ["pack"]);
  if (packs.size >= PACKS_KEPT) packs.clear();
  if (pack.ok) packs.set(json, pack.value);
  return pack;
}

/** Rules and figures that a later release adds are missing from an older copy, and come from the pack that it rests on. */
function filledIn(copy: Record<string, unknown>, builtIn: Record<string, unknown>): Record<string, unknown> {
  const rules = Object.entries(copy).map(([key, rule]) => {
    const newer = entryOf(builtIn, key);
    return [key, isRecord(rule) && isRecord(newer) ? { ...newer, ...rule } : rule];
  });
  return { ...builtIn, ...Object.fromEntries(rules) };
}

/** Text that is not JSON stays as it is, for a schema to refuse. */
export function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
