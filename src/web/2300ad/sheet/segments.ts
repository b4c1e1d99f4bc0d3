import { Chance } from "../../../dice/chance.ts";
import type { Aftermath } from "../../../games/2300ad/aftermath.ts";
import type { TaskResult } from "../../../games/2300ad/task.ts";
import { chanceOf, oddsOf } from "../../../rules/odds.ts";
import type { Band, Roll } from "../../../rules/roll.ts";
import type { Segment, Tone } from "../../parts/parts.ts";

type Looks<T extends string> = Readonly<Record<T, { readonly label: string; readonly tone: Tone }>>;

export const RESULTS: Looks<TaskResult> = {
  fumble: { label: "Fumble", tone: "bad" },
  failure: { label: "Failure", tone: "none" },
  success: { label: "Success", tone: "good" },
};

export const AFTERMATHS: Looks<Aftermath> = {
  retry: { label: "Try again", tone: "good" },
  determination: { label: "If determined", tone: "slim" },
  mishap: { label: "Mishap", tone: "bad" },
  serious: { label: "Serious mishap", tone: "worst" },
};

function span(from: number, to: number): string | undefined {
  return from > to ? undefined : from === to ? String(to) : `${from}–${to}`;
}

/** The faces of a task's die, in order. */
export function taskSegments(bands: readonly Band<TaskResult>[]): Segment[] {
  const sides = BigInt(bands.at(-1)?.upTo ?? 1);
  return bands.map(({ upTo, value }, index) => {
    const below = bands[index - 1]?.upTo ?? 0;
    return { ...RESULTS[value], chance: new Chance(BigInt(upTo - below), sides), detail: span(below + 1, upTo) };
  });
}

export function aftermathSegments(roll: Roll<Aftermath>): Segment[] {
  const odds = oddsOf((ask) => ask(roll));
  const { bands, count = 1, sides } = roll;
  return bands.map(({ upTo, value }, index) => ({
    ...AFTERMATHS[value],
    chance: chanceOf(odds, (result) => result === value),
    detail: span(Math.max(count, (bands[index - 1]?.upTo ?? 0) + 1), Math.min(upTo, count * sides)),
  }));
}
