import { type Campaign, COLLECTIONS, type ThingKey, thingKey } from "../rules/campaign.ts";
import { difference, type Patch, valueAt } from "../rules/data.ts";
import type { Path } from "../rules/problem.ts";

export function pathOf(key: ThingKey): Path {
  return key.split("/");
}

/** The thing that a path into a campaign lies in. */
export function thingAt([first, id]: Path): ThingKey {
  if (first === "settings" || first === "pack") return first;
  const collection = COLLECTIONS.find((name) => name === first);
  if (!collection || id === undefined) throw new Error(`No thing lies at "${first}".`);
  return thingKey(collection, String(id));
}

export function thingIn(campaign: Campaign, key: ThingKey): unknown {
  return valueAt(campaign, pathOf(key));
}

export function thingKeys(campaign: Campaign): ThingKey[] {
  const listed = COLLECTIONS.flatMap((name) => Object.keys(campaign[name]).map((id) => thingKey(name, id)));
  return ["settings", "pack", ...listed];
}

/** As `difference`, looking only at the things named. */
export function differenceIn(keys: readonly ThingKey[], from: Campaign, to: Campaign): Patch[] {
  if (from === to) return [];
  return keys.flatMap((key) => difference(thingIn(from, key), thingIn(to, key), pathOf(key)));
}
