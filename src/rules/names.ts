import { distance } from "fastest-levenshtein";
import { ok, type Path, type Result, unreadable } from "./problem.ts";

/** What is left of a name without its case, accents, spaces and punctuation. */
export function nameKey(name: string): string {
  // Most names are plain, and the pattern for all the world's letters is slow to compile.
  if (/^[ -~]*$/.test(name)) return name.toLowerCase().replace(/[^a-z0-9]/g, "");
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A pack's list of named things. Each may have other spellings. */
export type Catalogue = Readonly<Record<string, object | number | string | boolean>>;

/** Plain names, or a catalogue whose entries may list `aliases`. */
export type Names = readonly string[] | Catalogue;

const indexes = new WeakMap<Names, Map<string, string>>();

function indexOf(names: Names): Map<string, string> {
  let index = indexes.get(names);
  if (!index) {
    index = new Map();
    const entries: [string, unknown][] = Array.isArray(names) ? names.map((name) => [name, 0]) : Object.entries(names);
    for (const [name, entry] of entries) for (const alias of aliasesOf(entry)) index.set(nameKey(alias), name);
    for (const [name] of entries) index.set(nameKey(name), name);
    indexes.set(names, index);
  }
  return index;
}

function aliasesOf(entry: unknown): string[] {
  return typeof entry === "object" && entry && "aliases" in entry && Array.isArray(entry.aliases) ? entry.aliases : [];
}

/** The proper spelling of a name as typed. */
export function matchName(typed: string, names: Names): string | undefined {
  // A proper spelling needs no index, which a short-lived command would build for that one name.
  const isProper = Array.isArray(names) ? names.includes(typed) : Object.hasOwn(names, typed);
  return isProper ? typed : indexOf(names).get(nameKey(typed));
}

/** The known name that a mistyped one most likely means. */
export function nearestName(typed: string, names: Names): string | undefined {
  const key = nameKey(typed).slice(0, 60);
  let nearest: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const [known, name] of indexOf(names)) {
    const isPart = key.length > 2 && (known.includes(key) || (known.length > 3 && key.includes(known)));
    const apart = isPart ? 1 + distance(key, known) / 100 : distance(key, known);
    if (apart < least) [nearest, least] = [name, apart];
  }
  return nearest;
}

/** As `matchName`, but an unknown name is a problem that offers the nearest. `what` is "skill", "career" and so on. */
export function findName(typed: string, names: Names, what: string, path: Path = []): Result<string> {
  const name = matchName(typed, names);
  if (name !== undefined) return ok(name);
  const nearest = nearestName(typed, names);
  const known = [...new Set(indexOf(names).values())];
  const offer = nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
  const list = known.length > 1 && known.length <= 8 ? ` The choices are ${known.join(", ")}.` : "";
  return unreadable("unknown-name", `There is no ${what} "${typed.slice(0, 80)}".${offer}${list}`, path);
}

/** A record's own entry, so that a name such as "constructor" finds nothing. */
export function entryOf<T>(record: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}
