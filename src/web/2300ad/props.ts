import type { AdKit } from "../../games/2300ad/kit.ts";
import type { CharacterProps } from "../panels.ts";
import { type AtTable, useTable } from "../seat/seat.ts";

export type HeroProps = CharacterProps<AdKit>;

export function useAdTable(): AtTable<AdKit> {
  return useTable<AdKit>();
}
