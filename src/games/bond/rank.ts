import { entryOf } from "../../rules/names.ts";
import type { BondChoices } from "./choices.ts";
import type { BondPack } from "./pack.ts";
import type { Agent, BondEvent } from "./play.ts";
import { standing } from "./scores.ts";

export function startingRank({ rank }: BondChoices, pack: BondPack): string {
  return rank ?? Object.keys(pack.ranks.list)[0] ?? "";
}

export function rankOf({ choices, play }: Agent, pack: BondPack): string {
  return play.rank ?? startingRank(choices, pack);
}

export function rankTitle(rank: string, pack: BondPack): string {
  return entryOf(pack.ranks.list, rank)?.title ?? rank;
}

/** The ranks above the character's own that can be earned, lowest first. */
export function ranksAhead(agent: Agent, pack: BondPack): { readonly rank: string; readonly from: number }[] {
  const { from } = pack.promotion;
  const reached = entryOf(from, rankOf(agent, pack)) ?? 0;
  return Object.entries(from)
    .filter(([rank, total]) => total > reached && entryOf(pack.ranks.list, rank))
    .map(([rank, total]) => ({ rank, from: total }))
    .sort((a, b) => a.from - b.from);
}

/** The events of any promotion that is due. */
export function promotion(agent: Agent, pack: BondPack): BondEvent[] {
  if (agent.choices.npc) return [];
  const total = standing(agent, pack).value;
  return ranksAhead(agent, pack)
    .filter(({ from }) => total >= from)
    .flatMap(({ rank }): BondEvent[] => {
      const points = entryOf(pack.fame.promotion, rank);
      const promoted = { type: "rank", rank } as const;
      return points ? [promoted, { type: "fame", points, reason: `Promoted to ${rankTitle(rank, pack)}` }] : [promoted];
    });
}
