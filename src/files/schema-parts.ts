import { valueAt } from "../rules/data.ts";
import type { Names } from "../rules/names.ts";

export type JsonSchema = Readonly<Record<string, unknown>>;

/** Describes what is named from a pack. With no pack known, as under house rules, any name will do. */
export interface Naming {
  /** One name. `own` is a pattern for those that a player may make up. */
  one(names: Names, own?: string): JsonSchema;
  /** A set of `name: level`. */
  levels(names: Names, own?: string): JsonSchema;
}

export const TEXT: JsonSchema = { type: ["string", "number", "boolean", "null"] };

export const SWITCH: JsonSchema = { anyOf: [{ type: "boolean" }, oneOf(["yes", "no"])] };

export function whole(minimum: number, maximum: number): JsonSchema {
  return { type: ["integer", "null"], minimum, maximum };
}

export function described(description: string, schema: JsonSchema): JsonSchema {
  return { description, ...schema };
}

export function listOf(items: JsonSchema): JsonSchema {
  return { anyOf: [{ type: "array", items }, items, { type: "null" }] };
}

/** A name whatever its case, spaces or hyphens. A schema's patterns take no flags. */
export function spelling(name: string): string {
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{N}]+/gu) ?? [];
  const letter = (mark: string): string => {
    const forms = new Set(
      [mark, mark.normalize("NFKD").charAt(0)].flatMap((form) => [form.toUpperCase(), form.toLowerCase()]),
    );
    return forms.size > 1 ? `[${[...forms].join("")}]` : mark;
  };
  return words.map((word) => [...word].map(letter).join("")).join("[\\W_]*");
}

function properNames(names: Names): string[] {
  return Array.isArray(names) ? names : Object.keys(names);
}

function patternFor(names: Names, own?: string): string {
  const aliases = Object.values(names).flatMap((entry) => [valueAt(entry, ["aliases"]) ?? []].flat().map(String));
  return `^(?:${[...[...properNames(names), ...aliases].map(spelling), ...(own ? [own] : [])].join("|")})\\W*$`;
}

export function oneOf(names: Names, own?: string): JsonSchema {
  const proper = properNames(names);
  const typed = { type: "string", pattern: patternFor(names, own), patternErrorMessage: "This name is not known." };
  return { anyOf: [...(proper.length > 0 ? [{ enum: proper }] : []), typed, { type: "null" }] };
}

/** A set with these keys and no others. `aliases` holds their other spellings. */
export function keysOf(
  properties: Readonly<Record<string, JsonSchema>>,
  aliases: Readonly<Record<string, { readonly aliases?: readonly string[] }>> = {},
): JsonSchema {
  const loose = Object.entries(properties).map(([key, schema]) => [patternFor({ [key]: aliases[key] ?? {} }), schema]);
  return {
    type: ["object", "null"],
    properties,
    patternProperties: Object.fromEntries(loose),
    additionalProperties: false,
  };
}

const LEVEL = whole(0, 99);

export const BY_THE_PACK: Naming = {
  one: oneOf,
  levels: (names, own) =>
    listOf({
      type: "object",
      properties: Object.fromEntries(properNames(names).map((name) => [name, LEVEL])),
      patternProperties: { [patternFor(names, own)]: LEVEL },
      additionalProperties: false,
    }),
};

export const ANY_NAME: Naming = {
  one: () => TEXT,
  levels: () => listOf({ type: "object", additionalProperties: LEVEL }),
};

export function gearOf(names: Names, naming: Naming): JsonSchema {
  const item = keysOf({
    name: TEXT,
    kg: described("The weight of one. An item of your own needs it.", { type: ["number", "string"], minimum: 0 }),
    count: whole(1, 100_000),
    worn: described("Armour is worn unless this is false.", SWITCH),
  });
  return described("Catalogue names, or { name, kg, count, worn }.", listOf({ anyOf: [naming.one(names), item] }));
}
