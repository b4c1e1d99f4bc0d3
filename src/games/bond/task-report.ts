import type { Id } from "../../rules/character.ts";
import { defined } from "../../rules/reading.ts";
import { count, listed } from "../../rules/words.ts";
import { skillRule } from "./catalogues.ts";
import type { BondPack } from "./pack.ts";
import { forQuality, qualityName } from "./quality.ts";
import type { Task } from "./task.ts";
import type { Quality } from "./terms.ts";

/** A roll as it fell, with all that its odds bar needs. */
export interface TaskReport {
  readonly kind: "task";
  readonly character?: Id;
  readonly skill: string;
  /** The Weakness that it was to master. */
  readonly weakness?: string;
  readonly primaryChance?: number;
  readonly ease?: number;
  readonly successChance: number;
  /** The last roll of Quality 1, 2, 3, 4 and Failure. */
  readonly tops: readonly number[];
  readonly roll: number;
  /** What the dice gave, before any points or overrule. */
  readonly rolled: Quality;
  /** Null for a Failure. */
  readonly quality: 1 | 2 | 3 | 4 | null;
  readonly success: boolean;
  /** Spent on it. */
  readonly heroPoints: number;
  /** It earned a Hero Point. */
  readonly earned?: boolean;
  readonly overruled?: boolean;
  readonly secret?: "kept" | "revealed";
  /** The multiple of the base time that it took, and the percentage of the truth that it yields. */
  readonly time: number;
  readonly information: number;
}

export function taskReport(task: Task, roll: number, rolled: Quality, quality: Quality, pack: BondPack): TaskReport {
  return defined({
    kind: "task",
    skill: task.name,
    weakness: task.weakness,
    primaryChance: task.primaryChance?.value,
    ease: task.ease?.value,
    successChance: task.successChance.value,
    tops: task.roll.bands.map(({ upTo }) => upTo),
    roll,
    rolled,
    quality: quality === "failure" ? null : quality,
    success: quality !== "failure",
    heroPoints: 0,
    time: forQuality(pack.results.time, quality),
    information: forQuality(pack.results.information, quality),
  });
}

/** "Good (Quality 3)", or "Failure". */
export function resultText(quality: Quality, pack: BondPack): string {
  return quality === "failure" ? qualityName(quality, pack) : `${qualityName(quality, pack)} (Quality ${quality})`;
}

function duration(minutes: number): string {
  if (minutes < 1) return count(Math.round(minutes * 60), "second");
  return minutes < 120 ? count(Number(minutes.toFixed(1)), "minute") : count(Number((minutes / 60).toFixed(1)), "hour");
}

const SHARES: Readonly<Record<number, string>> = { 0.25: "a quarter of", 0.5: "half", 2: "twice" };

/** What the Quality means: in time and information, or for a Weakness. */
export function consequences({ skill, weakness, time, information, success }: TaskReport, pack: BondPack): string {
  if (weakness) return success ? `${weakness} is mastered, this time.` : `${weakness} has the upper hand.`;
  const bases = Object.entries(skillRule(skill, pack)?.minutes ?? {});
  const times = bases.map(([what, minutes]) => `${duration(minutes * time)}${bases.length > 1 ? ` for ${what}` : ""}`);
  const taken = listed(times, "or") || `${time === 1 ? "" : `${SHARES[time] ?? `${time} times`} `}the usual time`;
  return `It takes ${taken}, and ${success ? `yields ${information}% of any information` : "any information is false"}.`;
}
