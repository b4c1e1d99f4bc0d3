import type { BondPack } from "../../../games/bond/pack.ts";
import type { Choice } from "../../parts/parts.ts";

export function rangeChoices({ chaseRange }: BondPack): Choice<number>[] {
  return chaseRange.names.map((label, place) => ({ value: place + 1, label }));
}
