import type { BondPack } from "../../../games/bond/pack.ts";
import { signed } from "../../../rules/words.ts";
import type { Choice } from "../../parts/parts.ts";

export function rangeChoices({ chaseRange }: BondPack): Choice<number>[] {
  return chaseRange.names.map((label, place) => ({ value: place + 1, label }));
}

export function withSteps(conditions: Readonly<Record<string, { readonly ease: number }>>): [string, string][] {
  return Object.entries(conditions).map(([name, { ease }]) => [name, signed(ease)]);
}
