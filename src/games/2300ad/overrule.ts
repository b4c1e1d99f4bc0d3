import { type Explained, explain } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import { signed } from "../../rules/words.ts";
import { CHARACTERISTIC_NAMES, isCharacteristic } from "./characteristics.ts";
import type { AdPlay } from "./play.ts";

/** The derived values that the Director can change, beside characteristics and skills. */
export const DERIVED = {
  massKg: { title: "Mass", aliases: ["Mass"] },
  consciousnessLevel: { title: "Consciousness Level", aliases: ["CL", "Consciousness"] },
  lifeLevel: { title: "Life Level", aliases: ["LL", "Life"] },
  cool: { title: "Cool", aliases: ["Coolness Under Fire", "Coolness"] },
  initiative: { title: "Initiative", aliases: ["Initiative Level"] },
  carryKg: { title: "Carrying", aliases: ["Carrying"] },
  unarmedDpv: { title: "Unarmed DPV", aliases: ["DPV"] },
} as const;

export type Derived = keyof typeof DERIVED;

/** A value's path in the sheet's JSON. */
export type ValueKey = Derived | `characteristics.${string}` | `skills.${string}`;

export interface Overrule {
  readonly key: string;
  readonly title: string;
  readonly by: number;
  readonly reason: string;
}

export function valueTitle(key: string): string {
  const name = key.slice(key.indexOf(".") + 1);
  if (key.startsWith("skills.")) return name;
  return isCharacteristic(name)
    ? CHARACTERISTIC_NAMES[name].title
    : (entryOf<{ title: string }>(DERIVED, name)?.title ?? name);
}

export function overrulesOf(play: AdPlay): Overrule[] {
  return Object.entries(play.overrules).map(([key, change]) => ({ key, title: valueTitle(key), ...change }));
}

/** A change is kept as a difference, so the value goes on following experience, load and the rules. */
export function overruled(number: Explained, key: ValueKey, play: AdPlay): Explained {
  const change = play.overrules[key];
  if (!change) return number;
  const step = { label: `Director: ${change.reason}`, figure: signed(change.by) };
  return explain(Math.round((number.value + change.by) * 10) / 10, number.rule, [...number.steps, step]);
}
