import { easeText } from "../../games/bond/ease.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import type { Agent } from "../../games/bond/play.ts";
import { qualityOdds } from "../../games/bond/quality.ts";
import { planTask, type Task } from "../../games/bond/task.ts";
import { consequences, resultText, type TaskReport, taskReport } from "../../games/bond/task-report.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { totalOf } from "../../rules/throws.ts";
import { count } from "../../rules/words.ts";
import type { Wish } from "../flags.ts";
import { type Fall, type Plan, rollsFrom } from "../tasks.ts";
import type { FLAGS } from "./flags.ts";

type TaskWish = Wish<typeof FLAGS.task> & { readonly skill?: string };

export function plan(agent: Agent | undefined, wish: TaskWish, pack: BondPack): Result<Plan> {
  const planned = planTask(agent, wish, pack);
  if (!planned.ok) return planned;
  const task = planned.value;
  const { name, primaryChance, ease, successChance, roll } = task;
  const odds = qualityOdds(successChance.value, pack);
  return ok({
    name,
    sum: sumOf(task, pack),
    figures: { primaryChance: primaryChance?.value, ease: ease?.value, successChance: successChance.value },
    odds,
    shares: roll.bands.map(({ upTo, value }, at) => ({
      label: resultText(value, pack),
      chance: odds[value],
      rolls: rollsFrom(roll.bands[at - 1]?.upTo ?? 0, upTo),
      isEmpty: value === "failure",
    })),
    roll(dice) {
      const quality = dice.ask(roll);
      return taskReport(task, totalOf(dice.thrown.at(-1)), quality, quality, pack);
    },
  });
}

function sumOf({ primaryChance, ease, successChance }: Task, { words }: BondPack): string[] {
  const result = `${words.successChance} ${successChance.value}`;
  if (!primaryChance || !ease) return [result];
  const steps = ease.steps.map(({ label, figure }) => `${label} ${figure}`);
  return [
    `${words.primaryChance} ${primaryChance.value} × ${words.easeFactor} ${easeText(ease.value)} = ${result}`,
    ...(steps.length > 1 ? [`${words.easeFactor}: ${steps.join(", ")}`] : []),
  ];
}

export function fall(report: TaskReport, pack: BondPack): Fall {
  const { roll, quality, success, heroPoints, earned = false, time, information } = report;
  const spent = heroPoints > 0 ? `, with ${count(heroPoints, pack.words.heroPoint)}` : "";
  return {
    figures: { roll, quality, success, time, information, heroPointsSpent: heroPoints, heroPointEarned: earned },
    success,
    landed: roll / 100,
    roll: `Rolled ${roll}`,
    result: resultText(quality ?? "failure", pack) + spent,
    sequel: consequences(report, pack),
  };
}
