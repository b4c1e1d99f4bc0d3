import { type BondCommand, game } from "../games/bond/game.ts";
import type { BondKit } from "../games/bond/kit.ts";
import { type BondPack, PACKS } from "../games/bond/pack.ts";
import { type QualityOdds, qualityOdds } from "../games/bond/quality.ts";
import { type BondSummary, summary } from "../games/bond/summary.ts";
import { planTask, type TaskRequest } from "../games/bond/task.ts";
import { personaOf } from "../rules/game.ts";
import { gameLibrary, type LibraryCharacter, orThrow } from "./game-library.ts";

export { RulesError } from "./game-library.ts";
export type { BondSummary as Sheet, QualityOdds, TaskRequest };
export type Character = LibraryCharacter<BondKit>;

export const { rules, generate, read, write, sheet, act } = gameLibrary<BondKit, BondCommand, BondSummary>(
  game,
  summary,
);

/** The exact odds of each Quality: for a character's `skill`, or with no character for a `chance` or `successChance`. */
export function odds(task: TaskRequest, character?: Character): QualityOdds {
  const pack: BondPack = character?.pack ?? PACKS.bond();
  const { successChance } = orThrow(planTask(character && personaOf(game, character), task, pack));
  return qualityOdds(successChance.value, pack);
}
