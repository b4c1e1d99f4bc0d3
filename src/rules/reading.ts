import { isRecord } from "./data.ts";
import { findName, matchName, type Names, nearestName } from "./names.ts";
import { fail, ok, type Path, type Problem, type Result } from "./problem.ts";
import { shown } from "./schema.ts";

/** A value as it was typed, where it was, and the list that gathers what is wrong with the whole. */
export interface Field {
  readonly value: unknown;
  readonly path: Path;
  readonly problems: Problem[];
}

/** Every reader takes a field that may be absent, and gives nothing for one that is absent, empty or wrong. */
export type Given = Field | undefined;

const MOST_ENTRIES = 500;
const MOST_PROBLEMS = 50;

/** Runs readers over data, and gives their result or all of their problems. */
export function reading<T>(data: unknown, read: (root: Field) => T): Result<T> {
  const problems: Problem[] = [];
  const value = read({ value: data, path: [], problems });
  return problems.length > 0 ? fail("input", problems.slice(0, MOST_PROBLEMS)) : ok(value);
}

export function report({ path, problems }: Field, code: string, message: string): undefined {
  problems.push({ code, path, message });
}

/** Reports "Dexterity must be a whole number, not "high"." */
export function mustBe(field: Field, wanted: string): undefined {
  const subject = field.path.findLast((step) => typeof step === "string") ?? "A character";
  return report(field, "bad-value", `${subject} must be ${wanted}, not ${shown(field.value)}.`);
}

function isFilled(field: Given): field is Field {
  const value = field?.value;
  return value !== undefined && value !== null && (typeof value !== "string" || value.trim() !== "");
}

function inside({ path, problems }: Field, step: string | number, value: unknown): Field {
  return { value, path: [...path, step], problems };
}

/** The keys of a set, as typed. `- Sidearm: 1` on each line is read as one set too. */
function keysIn(field: Given): [string, Field][] {
  if (!isFilled(field)) return [];
  const sets = Array.isArray(field.value) && field.path.length > 0 ? itemsIn(field) : [field];
  const keys: [string, Field][] = [];
  for (const set of sets) {
    if (!isRecord(set.value)) mustBe(set, 'a set of "name: value" lines');
    else for (const key of Object.keys(set.value)) keys.push([key, inside(set, key, set.value[key])]);
  }
  return keys.length > MOST_ENTRIES ? (tooMany(field) ?? []) : keys;
}

function itemsIn(field: Given): Field[] {
  if (!isFilled(field)) return [];
  if (!Array.isArray(field.value)) return [field];
  if (field.value.length > MOST_ENTRIES) return tooMany(field) ?? [];
  return field.value.map((item, index) => inside(field, index, item)).filter(isFilled);
}

function tooMany(field: Field): undefined {
  return report(field, "too-long", `This list is too long: the limit is ${MOST_ENTRIES} entries.`);
}

/** Files each field under its proper name, and reports a name that comes twice. */
function byName(field: Given, nameOf: (typed: string, field: Field) => string | undefined): Map<string, Field> {
  const found = new Map<string, Field>();
  for (const [typed, entry] of keysIn(field)) {
    if (entry.value === undefined) continue;
    const name = nameOf(typed, entry);
    if (name === undefined) continue;
    const first = found.get(name);
    if (!first) found.set(name, entry);
    else {
      const message = `${name} is given twice, as ${shown(first.path.at(-1))} and ${shown(typed)}. Keep one of them.`;
      entry.problems.push({ code: "duplicate", path: entry.path, message, also: [first.path] });
    }
  }
  return found;
}

/** The fields of a set with fixed keys. Keep `keys` in a constant, whose index is then built once. */
export function readKeys<Key extends string>(
  field: Given,
  keys: readonly Key[] | Readonly<Record<Key, { readonly aliases?: readonly string[] }>>,
): Partial<Record<Key, Field>>;
export function readKeys(field: Given, keys: Names): Partial<Record<string, Field>> {
  return Object.fromEntries(
    byName(field, (typed, entry) => {
      const key = matchName(typed, keys);
      if (key === undefined && /^\d/.test(typed) && entry.value === null) {
        return report(
          entry,
          "unknown-key",
          "In brackets a comma ends the value. Write a decimal with a point, as in 1.5.",
        );
      }
      return (
        key ??
        report(
          entry,
          "unknown-key",
          `There is no key ${shown(typed)} here. Did you mean "${nearestName(typed, keys)}"?`,
        )
      );
    }),
  );
}

/** A set of `name: level`, by proper name. `what` is "skill" or the like. A name with no level is left out. */
export function readLevels(field: Given, names: Names, what: string, most = 99): Record<string, number> {
  const entries = byName(field, (typed, entry) => readName({ ...entry, value: typed || "?" }, names, what));
  const levels: [string, number][] = [];
  for (const [name, entry] of entries) {
    const level = readWhole(entry, 0, most);
    if (level !== undefined) levels.push([name, level]);
  }
  return Object.fromEntries(levels);
}

/** A list, or one item where a list is expected. */
export function readList<T>(field: Given, readItem: (item: Field) => T | undefined): T[] {
  return itemsIn(field)
    .map((item) => readItem(item))
    .filter((item) => item !== undefined);
}

/** Names on one line with no brackets, "A, B", as a list; and "none" as an empty one. */
export function asList(field: Given, names: Names = []): Given {
  if (typeof field?.value !== "string" || matchName(field.value, names) !== undefined) return field;
  if (/^\s*none\s*$/i.test(field.value)) return undefined;
  return /[,;]/.test(field.value) ? { ...field, value: field.value.split(/[,;]/) } : field;
}

/** Text, as it stands. A number or a switch is taken as the text that it looks like. */
export function readProse(field: Given, most = 50_000): string | undefined {
  if (!isFilled(field)) return undefined;
  if (typeof field.value === "object")
    return mustBe(field, 'text (put it in "quotes" if it holds a colon or brackets)');
  const text = String(field.value);
  return text.length <= most ? text : report(field, "too-long", `This is too long: the limit is ${most} characters.`);
}

/** Text on one line. */
export function readLine(field: Given, most = 200): string | undefined {
  return readProse(field, most)
    ?.trim()
    .replace(/\s\s+|[^\S ]/g, " ");
}

/** A known name, in its proper spelling. */
export function readName<Name extends string>(field: Given, names: readonly Name[], what: string): Name | undefined;
export function readName(field: Given, names: Names, what: string): string | undefined;
export function readName(field: Given, names: Names, what: string): string | undefined {
  const typed = readLine(field);
  if (!field || typed === undefined) return undefined;
  const found = findName(typed, names, what, field.path);
  if (found.ok) return found.value;
  field.problems.push(...found.problems);
}

/** A list of known names, none of them twice. */
export function readNames(field: Given, names: Names, what: string): string[] {
  const paths = new Map<string, Path>();
  for (const item of itemsIn(asList(field, names))) {
    const name = readName(item, names, what);
    if (name === undefined) continue;
    const first = paths.get(name);
    const message = `${name} is listed twice. Keep one of them.`;
    if (first) item.problems.push({ code: "duplicate", path: item.path, message, also: [first] });
    else paths.set(name, item.path);
  }
  return [...paths.keys()];
}

function numberIn(value: unknown, form: RegExp): number {
  if (typeof value === "number") return value;
  const digits = typeof value === "string" ? form.exec(value.trim())?.[1] : undefined;
  return digits === undefined ? Number.NaN : Number(digits.replace(",", ".").replace("−", "-"));
}

export function readWhole(field: Given, least: number, most: number): number | undefined {
  if (!isFilled(field)) return undefined;
  const number = numberIn(field.value, /^([-−+]?\d{1,15})(?:[.,]0)?$/);
  const isGood = Number.isInteger(number) && number >= least && number <= most;
  return isGood ? number + 0 : mustBe(field, `a whole number from ${least} to ${most}`);
}

/** A weight, to the gram: `0.5`, `0,5` or `0.5 kg`. */
export function readKg(field: Given, most = 100_000): number | undefined {
  if (!isFilled(field)) return undefined;
  // "1,000" could be one or a thousand, so a comma takes two decimals at most.
  const kg = numberIn(
    field.value,
    /^(\d{0,9}\.\d{1,9}|\d{1,9}(?:,\d{1,2})?|\d(?:\.\d{1,17})?e[-+]?\d{1,2}) ?(?:kgs?)?$/i,
  );
  return kg >= 0 && kg <= most
    ? Math.round(kg * 1000) / 1000 + 0
    : mustBe(field, `kilograms from 0 to ${most}, such as 1.5`);
}

export function readSwitch(field: Given): boolean | undefined {
  if (!isFilled(field)) return undefined;
  const word = typeof field.value === "object" ? "" : String(field.value).trim().toLowerCase();
  if (["true", "yes", "y", "on", "1"].includes(word)) return true;
  return ["false", "no", "n", "off", "0"].includes(word) ? false : mustBe(field, "true or false");
}

/** Leaves out the keys that hold nothing, so that what was read is plain JSON. */
export function defined<T extends object>(keys: T): T {
  // Deleting a key would leave an object that is slow to read and to encode.
  const kept = {} as T;
  for (const key in keys) if (keys[key] !== undefined) kept[key] = keys[key];
  return kept;
}
