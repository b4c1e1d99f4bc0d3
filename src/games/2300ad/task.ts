import type { Chance } from "../../dice/chance.ts";
import { type Explained, sum } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import { chanceOf, oddsOf } from "../../rules/odds.ts";
import type { Rule } from "../../rules/origin.ts";
import type { Band, Roll } from "../../rules/roll.ts";
import { type Dice, totalOf } from "../../rules/throws.ts";
import { count } from "../../rules/words.ts";
import type { AdPack } from "./pack.ts";

export type TaskResult = "fumble" | "failure" | "success";

/** Levels of difficulty, and their cause. Below zero is easier. */
interface Shift {
  readonly label: string;
  readonly levels: number;
}

/** What someone tries, with every name in its proper spelling. */
export interface Attempt {
  /** What the die is rolled for: "Recon". */
  readonly label: string;
  /** Left out when they lack the skill. */
  readonly level?: number;
  /** A characteristic that the Director names. */
  readonly aptitude?: { readonly title: string; readonly value: number };
  /** The usual one, if left out. */
  readonly difficulty?: string;
  readonly shifts?: readonly Shift[];
  /** Added to the roll. */
  readonly modifier?: number;
  readonly hasty?: boolean;
  readonly attack?: boolean;
}

/** An attempt worked out: the die plus `bonus` must reach `target`. */
export interface Task {
  readonly label: string;
  readonly difficulty: string;
  readonly untrained: boolean;
  readonly target: Explained;
  readonly bonus: Explained;
}

export function shiftText(levels: number): string {
  return `${count(Math.abs(levels), "level")} ${levels < 0 ? "easier" : "harder"}`;
}

export function taskOf(attempt: Attempt, pack: AdPack): Task {
  const { label, level, aptitude, difficulty = pack.difficulties.usual, modifier = 0 } = attempt;
  const lack = attempt.attack ? pack.unskilledAttack : pack.unskilled;
  const shifts: (Shift & { rule?: Rule })[] = [
    ...(attempt.shifts ?? []),
    { label: "Lacking the skill", levels: level === undefined ? lack.levelsHarder : 0, rule: lack },
    { label: "Haste", levels: attempt.hasty ? pack.haste.levelsHarder : 0, rule: pack.haste },
  ];
  const target = sum(pack.difficulties, [
    { label: difficulty, figure: entryOf(pack.difficulties.list, difficulty)?.target ?? 0 },
    ...shifts.map(({ label, levels, rule }) => ({
      label: `${label}: ${shiftText(levels)}`,
      rule,
      figure: levels * pack.difficulties.step,
    })),
  ]);
  const { divisor } = pack.aptitude;
  const bonus = sum(pack.task, [
    ...(aptitude?.title === label
      ? []
      : [{ label: level === undefined ? "No skill" : "Skill level", figure: level ?? 0 }]),
    ...(aptitude
      ? [
          {
            label: `${aptitude.title} ${aptitude.value} ÷ ${divisor}`,
            figure: Math.floor(aptitude.value / divisor),
            rule: pack.aptitude,
          },
        ]
      : []),
    { label: "Modifier", figure: modifier },
  ]);
  return { label, difficulty, untrained: level === undefined, target, bonus };
}

/** What a face of the die counts as. */
export function faceValue(face: number, pack: AdPack): number {
  return face === pack.task.sides ? pack.topFace.countsAs : face;
}

/** The die of a task, cut into its results. It serves for rolling and for odds. */
export function taskRoll({ label, target, bonus }: Task, pack: AdPack): Roll<TaskResult> {
  const bands: Band<TaskResult>[] = [];
  for (let face = 1; face <= pack.task.sides; face++) {
    const reaches = faceValue(face, pack) + bonus.value >= target.value;
    const value = face <= pack.fumble.upTo ? "fumble" : reaches ? "success" : "failure";
    if (bands.at(-1)?.value === value) bands.pop();
    bands.push({ upTo: face, value });
  }
  return { label, sides: pack.task.sides, bands };
}

export function successChance(task: Task, pack: AdPack): Chance {
  return chanceOf(
    oddsOf((ask) => ask(taskRoll(task, pack))),
    (result) => result === "success",
  );
}

/** A task as it fell, with all that its odds bar needs. */
export interface TaskReport {
  readonly kind: "task";
  readonly label: string;
  readonly difficulty: string;
  readonly target: number;
  readonly bonus: number;
  /** The faces of the die, cut into results. */
  readonly bands: readonly Band<TaskResult>[];
  readonly roll: number;
  readonly total: number;
  readonly result: TaskResult;
  readonly success: boolean;
  /** The Director set the result aside. */
  readonly overruled?: true;
}

/** Rolls a task. With `decreed`, the die is thrown and the Director's word stands. */
export function throwTask(task: Task, pack: AdPack, dice: Dice, decreed?: TaskResult): TaskReport {
  const die = taskRoll(task, pack);
  const rolled = dice.ask(die);
  const roll = totalOf(dice.thrown.at(-1));
  const result = decreed ?? rolled;
  return {
    kind: "task",
    label: task.label,
    difficulty: task.difficulty,
    target: task.target.value,
    bonus: task.bonus.value,
    bands: die.bands,
    roll,
    total: faceValue(roll, pack) + task.bonus.value,
    result,
    success: result === "success",
    ...(result !== rolled && { overruled: true }),
  };
}
