import { Chance } from "../../../dice/chance.ts";
import type { BondPack } from "../../../games/bond/pack.ts";
import type { Task } from "../../../games/bond/task.ts";
import type { Segment, Tone } from "../../parts/parts.ts";

const TONES: readonly Tone[] = ["best", "good", "fair", "slim", "none"];

/** The five results of a roll, from the last face of each. */
export function segmentsOf(tops: readonly number[], labels: readonly string[]): Segment[] {
  return TONES.map((tone, place) => ({
    label: labels[place] ?? "",
    chance: new Chance(BigInt((tops[place] ?? 0) - (tops[place - 1] ?? 0)), 100n),
    tone,
  }));
}

export function taskSegments({ roll }: Task, pack: BondPack, labels: readonly string[] = pack.words.qualities): Segment[] {
  return segmentsOf(roll.bands.map(({ upTo }) => upTo), labels);
}
