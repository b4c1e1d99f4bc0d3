import * as z from "zod/mini";
import { thingKey } from "../../../rules/campaign.ts";
import { ownCharacter, setting } from "../../../rules/command.ts";
import { ok, refuse } from "../../../rules/problem.ts";
import { id } from "../../../rules/schema.ts";
import { behindScreen } from "../../../rules/throws.ts";
import { aftermathText, throwAftermath } from "../aftermath.ts";
import { ableToAct, planTask, type TaskRequest, taskRequestKeys } from "../attempt.ts";
import { CHARACTERISTICS, titleOf } from "../characteristics.ts";
import { shiftText, type Task, type TaskReport, throwTask } from "../task.ts";
import { actorOf, define } from "./acting.ts";

/** Whatever moved the target off the difficulty's own, so that the log's figures can be followed. */
function circumstances({ hasty, harder = 0 }: TaskRequest, { untrained }: Task): string[] {
  return [untrained && "untrained", hasty && "in haste", harder !== 0 && shiftText(harder)].filter(
    (part) => typeof part === "string",
  );
}

function taskText(name: string, report: TaskReport, circumstances: readonly string[]): string {
  const { label, difficulty, roll, total, target, result, overruled } = report;
  const verb = { success: "succeeded at", failure: "failed", fumble: "fumbled" }[result];
  const how = [difficulty, ...circumstances].join(", ");
  const figures = result === "fumble" && !overruled ? `a natural ${roll}` : `${total} against ${target}`;
  return `${name} ${verb} ${label} (${how}): ${figures}${overruled ? ", overruled by the Director" : ""}`;
}

export const taskCommands = {
  task: define({
    input: () =>
      z.strictObject({
        character: id(),
        ...taskRequestKeys(),
        /** Only the Director sees the die and the result. */
        secret: z.optional(z.boolean()),
        overrule: z.optional(z.enum(["success", "failure", "fumble"])),
      }),
    allows: (input, seat, campaign) => input.overrule === undefined && ownCharacter(input, seat, campaign),
    amendable: ["overrule"],
    decide({ character, overrule, secret, ...request }, { campaign, dice, seat }) {
      const actor = actorOf(campaign, character);
      if (!actor.ok) return actor;
      const task = planTask(request, actor.value.sheet, campaign.pack);
      if (!task.ok) return task;
      const able = ableToAct(actor.value.sheet);
      if (!able.ok) return able;
      const report = throwTask(task.value, campaign.pack, secret ? behindScreen(dice) : dice, overrule);
      const told = { text: taskText(actor.value.name, report, circumstances(request, task.value)), report };
      const about = [thingKey("characters", character)];
      if (!secret) return ok({ ...told, events: [], about });
      const text = `${actor.value.name} rolled ${report.label} in secret`;
      return ok({ text, secret: told, events: [], about, audience: seat.role === "gm" ? [] : "table" });
    },
  }),

  /** What follows a failed task. */
  aftermath: define({
    input: () => z.strictObject({ character: id(), hazardous: z.optional(z.boolean()) }),
    decide({ character, hazardous = false }, { campaign, dice }) {
      const actor = actorOf(campaign, character);
      if (!actor.ok) return actor;
      const report = throwAftermath(hazardous, campaign.pack, dice);
      const text = `After ${actor.value.name}'s ${hazardous ? "hazardous " : ""}failure: ${aftermathText(report.result, campaign.pack)}`;
      return ok({ text, events: [], about: [thingKey("characters", character)], report });
    },
  }),

  /** Rolls all seven for a draft, in order. */
  "roll-characteristics": define({
    input: () => z.strictObject({ character: id() }),
    allows: ownCharacter,
    decide({ character }, { campaign, dice }) {
      const actor = actorOf(campaign, character);
      if (!actor.ok) return actor;
      const { name, sheet } = actor.value;
      if (sheet.inPlay)
        return refuse("in-play", `${name} has begun play. The Director can change a characteristic, with a reason.`);
      const { dice: count, sides } = campaign.pack.rolling;
      const scores = CHARACTERISTICS.map((key) => {
        const faces = dice.faces({ label: titleOf(key), sides, count });
        return [key, faces.reduce((total, face) => total + face, 0)] as const;
      });
      const at = ["characters", character, "choices"];
      const events = setting([
        { path: [...at, "method"], value: "rolled" },
        { path: [...at, "characteristics"], value: Object.fromEntries(scores) },
      ]);
      return ok({ text: `${name} rolled characteristics: ${scores.map(([, score]) => score).join(", ")}`, events });
    },
  }),
};
