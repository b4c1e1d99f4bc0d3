import type { Ask } from "../../../rules/roll.ts";
import type { Task } from "../task.ts";
import type { Quality } from "../terms.ts";

/** The rolls that one person can make in one action of a scene. */
export type Slot = "action" | "safety" | "redline" | "answer" | "pain";

/** Settles one person's roll. In play it counts points and overrules, and for odds it follows the dice alone. */
export type Judge = (slot: Slot, task: Task) => Quality;

export function judgeBy(ask: Ask): Judge {
  return (_slot, task) => ask(task.roll);
}

/** Whether a result is that Quality or better. */
export function reaches(quality: Quality, wanted: number): boolean {
  return quality !== "failure" && quality <= wanted;
}

/** Whether a result is that Quality or worse, where a failure counts as 5. */
export function sinksTo(quality: Quality, limit: number): boolean {
  return (quality === "failure" ? 5 : quality) >= limit;
}
