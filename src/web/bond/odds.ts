import { Chance } from "../../dice/chance.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import { forQuality, qualityName } from "../../games/bond/quality.ts";
import type { Task } from "../../games/bond/task.ts";
import { QUALITIES, type Quality } from "../../games/bond/terms.ts";
import type { Choice } from "../parts/choice.tsx";
import type { Segment } from "../parts/odds-bar.tsx";

/** An odds bar from the last roll of each Quality. */
export function qualitySegments(tops: readonly number[], pack: BondPack): Segment[] {
  return QUALITIES.map((quality, place) => {
    const [first, last] = [(tops[place - 1] ?? 0) + 1, tops[place] ?? 100];
    return {
      label: qualityName(quality, pack),
      tone: forQuality(["best", "good", "fair", "slim", "none"] as const, quality),
      chance: new Chance(BigInt(last - first + 1), 100n),
      detail: last < first ? undefined : last === first ? String(last) : `${first}–${last}`,
    };
  });
}

export function taskSegments({ roll }: Task, pack: BondPack): Segment[] {
  return qualitySegments(
    roll.bands.map(({ upTo }) => upTo),
    pack,
  );
}

/** The five results, to pick one. */
export function qualityChoices(pack: BondPack): Choice<Quality>[] {
  return QUALITIES.map((value) => ({ value, label: qualityName(value, pack) }));
}
