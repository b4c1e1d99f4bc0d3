import { difference, isRecord, isSame, patched, valueAt } from "./data.ts";
import type { Game } from "./game.ts";
import { overlaid, type Pack } from "./pack.ts";
import { ok, type Result, unreadable } from "./problem.ts";
import { check } from "./schema.ts";

/** Changes to a pack's rules, as an overlay file holds them: sets of keys merge, and `null` removes. */
export type Overlay = Readonly<Record<string, unknown>>;

/** A place in a pack. It stops at a list, since an overlay replaces a list whole. */
export type Place = readonly string[];

const MOST_CHANGES = 1000;

/** A campaign keeps each change apart, so that it can be listed and dropped. */
export function withinLimit(places: readonly Place[]): Result<readonly Place[]> {
  if (places.length <= MOST_CHANGES) return ok(places);
  return unreadable(
    "too-many-changes",
    `That makes ${places.length} house rules, and a campaign holds ${MOST_CHANGES}.`,
  );
}

export function builtInUnder(game: Game, pack: Pack): Pack {
  return game.pack(pack.base) ?? pack;
}

/** Where the rules of two packs differ. */
export function placesBetween(from: Pack, to: Pack): Place[] {
  const places = difference(from, to).map(({ path }) => {
    const list = path.findIndex((step) => typeof step === "number");
    return path.slice(0, list < 0 ? undefined : list).map(String);
  });
  return outermost(places.filter(([key = ""]) => isRecord(valueAt(from, [key]) ?? valueAt(to, [key]))));
}

function outermost(places: readonly Place[]): Place[] {
  const known = new Map(places.map((place) => [JSON.stringify(place), place]));
  const isInner = (place: Place): boolean => place.some((_, end) => known.has(JSON.stringify(place.slice(0, end))));
  return [...known.values()].filter((place) => !isInner(place));
}

/** The `house` mark follows from a change, and is not one itself. */
function isMark(pack: Pack, place: Place): boolean {
  return place.at(-1) === "origin" && valueAt(pack, place) === "house";
}

/** The overlay that turns one pack into another. */
export function overlayBetween(from: Pack, to: Pack): Overlay {
  const places = placesBetween(from, to).filter((place) => !isMark(to, place));
  return patched(
    {},
    places.map((path) => ({ path, value: valueAt(to, path) ?? null })),
  );
}

/** What the group has changed. Any other difference from the built-in pack is only the age of their copy. */
export function housePlaces(game: Game, pack: Pack): Place[] {
  const builtIn = builtInUnder(game, pack);
  return placesBetween(builtIn, pack).filter((place) => {
    if (isMark(pack, place)) return false;
    const isRecorded = pack.changed?.some((changed) => changed.every((step, at) => step === (place[at] ?? step)));
    return isRecorded || pack.id !== pack.base || valueAt(pack, [...place, "origin"]) === "house";
  });
}

/** A campaign's house rules, and nothing else. */
export function houseOverlay(game: Game, pack: Pack): Overlay {
  const patches = housePlaces(game, pack).map((path) => ({ path, value: valueAt(pack, path) ?? null }));
  return patched({}, patches);
}

/** The pack with more house rules, checked. A rule or an entry that is as built in again has its own origin back. */
export function withHouseRules(game: Game, pack: Pack, changes: Overlay): Result<Pack> {
  const stray = Object.keys(changes).find((key) => !isRecord(valueAt(pack, [key])));
  if (stray !== undefined) return unreadable("unknown-key", `There is no rule "${stray.slice(0, 80)}".`, [stray]);
  const laid = check(game.packSchema(), overlaid(pack, changes));
  if (!laid.ok) return laid;
  const touched = [
    ...housePlaces(game, pack),
    ...placesBetween(pack, laid.value).filter((at) => !isMark(laid.value, at)),
  ];
  const builtIn = builtInUnder(game, pack);
  const changed = outermost(touched).filter((place) => !isSame(valueAt(builtIn, place), valueAt(laid.value, place)));
  const counted = withinLimit(changed);
  if (!counted.ok) return counted;
  const marked = placesBetween(builtIn, laid.value).filter((place) => isMark(laid.value, place));
  const restored = [...Object.keys(changes).map((key) => [key]), ...marked.map((place) => place.slice(0, -1))]
    .filter((owner) => !changed.some((place) => owner.every((step, at) => step === place[at])))
    .map((owner) => ({ path: [...owner, "origin"], value: valueAt(builtIn, [...owner, "origin"]) }));
  return ok(patched(laid.value, [...restored, { path: ["changed"], value: changed.length > 0 ? changed : undefined }]));
}

/** This release's built-in rules, with the campaign's house rules laid over them. */
export function withNewerRules(game: Game, pack: Pack): Result<Pack> {
  const { id, title } = pack.id === pack.base ? builtInUnder(game, pack) : pack;
  const newer = withHouseRules(game, builtInUnder(game, pack), houseOverlay(game, pack));
  return newer.ok ? ok({ ...newer.value, id, title }) : newer;
}

/** The keys of the rules that this release has otherwise than the campaign's copy, house rules aside. */
export function newerRules(game: Game, pack: Pack): string[] {
  const own = new Set(housePlaces(game, pack).map((place) => JSON.stringify(place)));
  const places = placesBetween(builtInUnder(game, pack), pack);
  const old = places.filter((place) => !own.has(JSON.stringify(place)) && !isMark(pack, place));
  return [...new Set(old.map(([key = ""]) => key))];
}
