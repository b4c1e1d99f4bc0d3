import * as z from "zod/mini";
import { isRecord } from "./data.ts";
import { entryOf, matchName } from "./names.ts";
import { ORIGINS, type Origin } from "./origin.ts";
import { line, prose } from "./schema.ts";

/** What every rules pack has. Each of its other keys is one rule: a title, a text, an origin and its figures. */
export interface Pack {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  /** The built-in pack that this one rests on, or is. */
  readonly base: string;
  /** In a campaign's copy: the places that its house rules have set. */
  readonly changed?: readonly (readonly string[])[];
}

export function packKeys() {
  return { id: line(), game: line(), title: line(), base: line(), changed: z.optional(z.array(z.array(line()))) };
}

export function origin(): z.ZodMiniEnum<{ [Name in Origin]: Name }> {
  return z.enum(Object.keys(ORIGINS) as Origin[]);
}

/** The schema of one rule. Pack schemas have no defaults or transforms, so built-in data is used as it stands. */
export function rule<Figures extends z.core.$ZodLooseShape>(figures: Figures) {
  return z.strictObject({ title: line(), text: prose(), origin: origin(), ...figures });
}

/** The schema of a list keyed by name, so that an overlay can change, add or remove one entry. */
export function catalogue<Figures extends z.core.$ZodLooseShape>(figures: Figures) {
  const entry = z.strictObject({ aliases: z.optional(z.array(line())), origin: z.optional(origin()), ...figures });
  // Every object has a "constructor", so an entry of that name would seem to be in every character's lists.
  const isFree = (list: object): boolean => !Object.keys(list).some((name) => name in {});
  return z
    .record(line(), entry)
    .check(z.refine(isFree, { error: 'has a name, such as "constructor", that is reserved' }));
}

/**
 * Lays an overlay on a pack. Sets of keys merge, lists and figures replace, and `null` removes.
 * A rule that the overlay changes takes the overlay's `origin`, which is `house` unless it says otherwise. So does a
 * changed entry that had an origin of its own.
 */
export function overlaid(pack: object, overlay: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const { extends: _extends, origin = "house", ...changes } = overlay;
  return merged({ ...pack }, changes, origin);
}

type Data = Readonly<Record<string, unknown>>;

function merged(base: Data, changes: Data, origin: unknown): Record<string, unknown> {
  const entries = new Map(Object.entries(base));
  const isReworded = Object.keys(changes).every((part) => part === "title" || part === "text");
  if (entries.has("origin") && !isReworded) entries.set("origin", origin);
  const known = Object.keys(base);
  for (const [typed, change] of Object.entries(changes)) {
    const key = Object.hasOwn(base, typed) ? typed : (matchName(typed, known) ?? typed);
    const was = entryOf(base, key);
    if (change === null) entries.delete(key);
    else entries.set(key, isRecord(was) && isRecord(change) ? merged(was, change, origin) : change);
  }
  return Object.fromEntries(entries);
}

/** The first `null` in an overlay that has nothing to remove: most likely a new entry, typed with no value. */
export function idleRemoval(base: Data, changes: Data): string[] | undefined {
  const known = Object.keys(base);
  for (const [typed, change] of Object.entries(changes)) {
    const was = entryOf(base, matchName(typed, known) ?? typed);
    if (change === null && was === undefined) return [typed];
    const inner = isRecord(was) && isRecord(change) && idleRemoval(was, change);
    if (inner) return [typed, ...inner];
  }
  return undefined;
}

/**
 * A pack that ships with Setpiece, from the files of its base and then any overlay.
 * Tests hold each of these to its schema, so start-up need not.
 */
export function builtInPack<P extends Pack>(files: readonly unknown[], overlay?: unknown): P {
  const base = Object.assign({}, ...files);
  return isRecord(overlay) ? (overlaid(base, overlay) as P & Record<string, unknown>) : base;
}
