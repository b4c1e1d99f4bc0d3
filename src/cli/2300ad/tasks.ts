import { Chance } from "../../dice/chance.ts";
import { ableToAct, planTask } from "../../games/2300ad/attempt.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import { type Hero, sheetOf } from "../../games/2300ad/sheet.ts";
import { successChance, type TaskReport, taskRoll, throwTask } from "../../games/2300ad/task.ts";
import type { Explained } from "../../rules/explained.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { signed } from "../../rules/words.ts";
import type { Wish } from "../flags.ts";
import { type Fall, type Plan, rollsFrom } from "../tasks.ts";
import type { FLAGS } from "./flags.ts";

type TaskWish = Wish<typeof FLAGS.task> & { readonly skill?: string };

const RESULTS = { fumble: "Fumble", failure: "Failure", success: "Success" } as const;

export function plan(hero: Hero | undefined, wish: TaskWish, pack: AdPack): Result<Plan> {
  const sheet = hero && sheetOf(hero, pack);
  const planned = planTask(wish, sheet, pack);
  if (!planned.ok) return planned;
  const able = sheet && ableToAct(sheet);
  if (able && !able.ok) return able;
  const task = planned.value;
  const { label, difficulty, target, bonus } = task;
  const { bands, sides } = taskRoll(task, pack);
  const success = successChance(task, pack);
  return ok({
    name: label,
    sum: [
      `1D${sides} ${signed(bonus.value)} must reach ${target.value} (${difficulty})`,
      ...stepsOf("Bonus", bonus),
      ...stepsOf("Target", target),
    ],
    figures: { difficulty, target: target.value, bonus: bonus.value },
    odds: { success, failure: success.not() },
    shares: bands.map(({ upTo, value }, at) => {
      const after = bands[at - 1]?.upTo ?? 0;
      const chance = new Chance(BigInt(upTo - after), BigInt(sides));
      return { label: RESULTS[value], chance, rolls: rollsFrom(after, upTo), isEmpty: value !== "success" };
    }),
    roll: (dice) => throwTask(task, pack, dice),
  });
}

function stepsOf(title: string, { steps }: Explained): string[] {
  return steps.length > 1 ? [`${title}: ${steps.map(({ label, figure }) => `${label} (${figure})`).join(", ")}`] : [];
}

export function fall({ roll, total, result, success }: TaskReport, pack: AdPack): Fall {
  return {
    figures: { roll, total, success, fumble: result === "fumble" },
    success,
    landed: (roll - 0.5) / pack.task.sides,
    roll: `Rolled ${roll}, for a total of ${total}`,
    result: RESULTS[result],
  };
}
