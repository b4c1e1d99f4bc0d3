import type { Chance } from "../dice/chance.ts";
import { planTask, type TaskRequest } from "../games/2300ad/attempt.ts";
import { type AdCommand, game } from "../games/2300ad/game.ts";
import type { AdKit } from "../games/2300ad/kit.ts";
import { PACK } from "../games/2300ad/pack.ts";
import { type AdSummary, summaryOf } from "../games/2300ad/summary.ts";
import { successChance } from "../games/2300ad/task.ts";
import { personaOf } from "../rules/game.ts";
import { gameLibrary, type LibraryCharacter, orThrow } from "./game-library.ts";

export { RulesError } from "./game-library.ts";
export type { AdSummary as Sheet, TaskRequest };
export type Character = LibraryCharacter<AdKit>;

export const { rules, generate, read, write, sheet, act } = gameLibrary<AdKit, AdCommand, AdSummary>(game, summaryOf);

/** The exact odds of a task: a character's `skill`, or with no character a bare `level`. A fumble is a failure. */
export function odds(task: TaskRequest, character?: Character): { success: Chance; failure: Chance } {
  const pack = character?.pack ?? PACK;
  const values = character && game.sheet(personaOf(game, character), pack);
  const success = successChance(orThrow(planTask(task, values, pack)), pack);
  return { success, failure: success.not() };
}
