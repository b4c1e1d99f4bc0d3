import type { BondKit } from "../../games/bond/kit.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import type { SkillLine } from "../../games/bond/sheet.ts";
import type { CharacterProps } from "../panels.ts";
import { useRules } from "../seat/table.ts";

export type AgentProps = CharacterProps<BondKit>;

/** The open campaign's rules. */
export function usePack(): BondPack {
  return useRules<BondKit>().pack;
}

/** The fixed skills come last, as every agent has them. */
export function bestFirst(skills: readonly SkillLine[]): SkillLine[] {
  return skills.toSorted((a, b) => Number(a.fixed) - Number(b.fixed) || b.chance.value - a.chance.value);
}
