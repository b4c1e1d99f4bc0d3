import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { planTask, type Task, type TaskRequest, usualAids } from "../../../games/bond/task.ts";
import { isCharacteristic } from "../../../games/bond/terms.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import { OddsBar } from "../../parts/odds-bar.tsx";
import { Problems } from "../../parts/problems.tsx";
import { type AgentProps, usePack } from "../agent.ts";
import { qualitySegments } from "../odds.ts";
import { OverruleValue } from "../overrule-value.tsx";
import { Conditions, type Wish } from "./conditions.tsx";
import { Product } from "./product.tsx";

/** What is to be rolled: a skill or characteristic, perhaps to master a Weakness. */
export type Attempt = Required<Pick<TaskRequest, "skill">> & Pick<TaskRequest, "weakness">;

/** For a part of the sheet that opens the dialog. A seat that only looks has no `onRoll`. */
export type RollingProps = AgentProps & { readonly onRoll?: (attempt: Attempt) => void };

export function TaskDialog({ attempt, onClose, ...props }: AgentProps & { attempt: Attempt; onClose(): void }): VNode {
  const pack = usePack();
  const { character, sheet } = props;
  const [wish, setWish] = useState<Wish>({ using: usualAids(character, attempt.skill, pack) });
  const request = { ...attempt, ...stillPossible(wish, props) };
  const task = planTask(character, request, pack);
  return (
    <RollDialog
      title={attempt.weakness ?? attempt.skill}
      eyebrow={attempt.weakness ? `${attempt.skill}, to master` : sheet.name}
      command={task.ok ? { type: "task", character: character.id, ...request } : undefined}
      onClose={onClose}
    >
      {task.ok ? <Working {...props} task={task.value} /> : <Problems problems={task.problems} />}
      <Conditions {...props} skill={attempt.skill} wish={request} onChange={(part) => setWish({ ...wish, ...part })} />
    </RollDialog>
  );
}

/** A roll may use up a gadget or the points pledged, and the next roll must not ask for them. */
function stillPossible(wish: Wish, { sheet }: AgentProps): Wish {
  const isLeft = (aid: string): boolean => sheet.gear.find(({ name }) => name === aid)?.usesLeft !== 0;
  const pledged = wish.secret ? Math.min(wish.heroPoints ?? 0, sheet.heroPoints.value) : 0;
  return { ...wish, using: wish.using?.filter(isLeft), heroPoints: pledged || undefined };
}

function Working({ task, ...props }: AgentProps & { task: Task }): VNode {
  const pack = usePack();
  const { name, roll } = task;
  const tops = roll.bands.map(({ upTo }) => upTo);
  return (
    <>
      <Product task={task} sticky>
        <OverruleValue {...props} what={name} label={isCharacteristic(name) ? name : "Level"} />
      </Product>
      <OddsBar label={`The odds of ${name}`} segments={qualitySegments(tops, pack)} />
    </>
  );
}
