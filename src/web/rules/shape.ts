import { type core, toJSONSchema } from "zod/mini";
import { isRecord } from "../../rules/data.ts";
import type { Game } from "../../rules/game.ts";
import type { Guide } from "../../rules/guide.ts";
import { entryOf } from "../../rules/names.ts";
import type { Path } from "../../rules/problem.ts";

/** What a place in a pack may hold. The forms are drawn from it, so no rule needs a form of its own. */
export type Shape = core.JSONSchema.JSONSchema;

/** One figure of a form. */
export interface FieldProps {
  readonly guide: Guide;
  readonly rule: string;
  /** The key that the guide knows this figure by. */
  readonly name: string;
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly autofocus?: boolean;
  readonly optional?: boolean;
  readonly shape: Shape;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

export function asShape(schema: unknown): Shape {
  return isRecord(schema) ? schema : {};
}

/** Of the shapes that a value may take, the one that it has. */
export function settled(shape: Shape, value: unknown): Shape {
  const fits = ({ prefixItems }: Shape): boolean => Array.isArray(value) && prefixItems?.length === value.length;
  return shape.anyOf ? (shape.anyOf.find(fits) ?? asShape(shape.anyOf.at(-1))) : shape;
}

export function shapeWithin(outer: Shape, step: string | number): Shape {
  const shape = settled(outer, undefined);
  return asShape(
    typeof step === "number"
      ? (shape.prefixItems?.[step] ?? shape.items)
      : (entryOf(shape.properties ?? {}, step) ?? shape.additionalProperties),
  );
}

const shapes = new WeakMap<Game, Shape>();

export function shapeAt(game: Game, path: Path): Shape {
  const whole = shapes.get(game) ?? toJSONSchema(game.packSchema(), { unrepresentable: "any" });
  shapes.set(game, whole);
  return path.reduce(shapeWithin, whole);
}

/** A list keyed by name, such as the weapons: each entry may carry its own origin. */
export function isCatalogue(shape: Shape): boolean {
  return asShape(shape.additionalProperties).properties?.origin !== undefined;
}

/** Something to start a form from. A figure that must be typed is left empty, unless it is a modifier. */
export function blank(shape: Shape): unknown {
  if (shape.type === "object") {
    return Object.fromEntries((shape.required ?? []).map((key) => [key, blank(shapeWithin(shape, key))]));
  }
  if (shape.type === "array") return shape.prefixItems?.map((item) => blank(asShape(item))) ?? [];
  if (shape.type === "boolean") return false;
  return (shape.minimum ?? 0) < 0 ? 0 : undefined;
}
