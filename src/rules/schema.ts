import * as z from "zod/mini";
import { nearestName } from "./names.ts";
import { fail, ok, type Path, type Problem, type Result } from "./problem.ts";
import { listed } from "./words.ts";

export type Schema<T = unknown> = z.ZodMiniType<T>;

/** The type that a lazy schema checks for. */
export type Checked<S extends () => Schema> = z.infer<ReturnType<S>>;

/** Builds a value on first use. Schemas are made this way, since building them all would slow every start. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

// Schemas never change, and these two are asked for so often that each is built once.
const wholes: Record<string, z.ZodMiniNumberFormat> = {};
const lines: Record<number, z.ZodMiniString<string>> = {};

export function whole(least: number, most: number): z.ZodMiniNumberFormat {
  const range = `${least} ${most}`;
  wholes[range] ??= z.int().check(z.minimum(least), z.maximum(most));
  return wholes[range];
}

/** A name, or another single line. */
export function line(most = 200): z.ZodMiniString<string> {
  lines[most] ??= z.string().check(z.maxLength(most));
  return lines[most];
}

export function prose(): z.ZodMiniString<string> {
  return line(50_000);
}

const INHERITED = new Set(Object.getOwnPropertyNames(Object.prototype));

/** Ids are keys and parts of addresses, so they keep to a safe alphabet and avoid the names that every object has. */
export function id(): z.ZodMiniString<string> {
  const error = "is not an id. Use up to 80 letters, digits and hyphens";
  return z
    .string()
    .check(z.refine((text) => /^[a-z0-9][a-z0-9-]{0,79}$/i.test(text) && !INHERITED.has(text), { error }));
}

/** Checks data against a schema, and says in our own words what is wrong with it. */
export function check<T>(schema: Schema<T>, data: unknown, at: Path = []): Result<T> {
  // Zod copies its options at every call, which costs more than checking a command does.
  const quick = schema.safeParse(data);
  const parsed = quick.success ? quick : schema.safeParse(data, { reportInput: true, error: complaint });
  if (parsed.success) return ok(parsed.data);
  return fail(
    "input",
    parsed.error.issues.slice(0, 50).flatMap((issue) => problemsOf(issue, at)),
  );
}

function problemsOf(issue: z.core.$ZodIssue, at: Path): Problem[] {
  const path = [...at, ...issue.path.map((step) => (typeof step === "number" ? step : String(step)))];
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(",").filter(Boolean);
    return issue.keys.slice(0, 50).map((key) => {
      const nearest = nearestName(key, known);
      const offer = nearest === undefined ? "Remove it." : `Did you mean "${nearest}"?`;
      return { code: "unknown-key", path: [...path, key], message: `There is no key ${shown(key)} here. ${offer}` };
    });
  }
  const subject = path.findLast((step) => typeof step === "string") ?? "The value";
  return [{ code: "bad-value", path, message: `${subject} ${issue.message}.` }];
}

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
};

function complaint(issue: z.core.$ZodRawIssue): string {
  const found = issue.input === undefined ? ", and is missing" : `, not ${shown(issue.input)}`;
  switch (issue.code) {
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? "a set of keys and values"}${found}`;
    case "too_big":
      return issue.origin === "string" || issue.origin === "array"
        ? `is too long: the limit is ${issue.maximum} ${issue.origin === "string" ? "characters" : "entries"}`
        : `must be at most ${issue.maximum}${found}`;
    case "too_small":
      return issue.origin === "string" || issue.origin === "array"
        ? `is too short: it needs at least ${issue.minimum}`
        : `must be at least ${issue.minimum}${found}`;
    case "invalid_value":
      return `must be ${listed(issue.values.map(String), "or")}${found}`;
    case "unrecognized_keys":
      // Only here is the object's schema at hand, so its keys travel in the message.
      return issue.inst instanceof z.ZodMiniObject ? Object.keys(issue.inst.shape).join(",") : "";
    default:
      return `is not of a form that can be read${issue.input === undefined ? "" : `: ${shown(issue.input)}`}`;
  }
}

/** A value quoted in a message. */
export function shown(value: unknown): string {
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object") return "a set of keys and values";
  return typeof value === "string" ? `"${value.slice(0, 60)}"` : String(value);
}
