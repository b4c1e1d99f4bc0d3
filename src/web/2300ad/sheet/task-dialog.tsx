import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ableToAct, planTask, type TaskRequest } from "../../../games/2300ad/attempt.ts";
import { CHARACTERISTICS, isCharacteristic, titleOf } from "../../../games/2300ad/characteristics.ts";
import { successChance, taskRoll } from "../../../games/2300ad/task.ts";
import { nameOf } from "../../../rules/character.ts";
import { count, signed } from "../../../rules/words.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import { Disclosure, OddsBar, Problems, Segmented, Select, Stat, Stats, Stepper, Switch } from "../../parts/parts.ts";
import { type HeroProps, useAdTable } from "../props.ts";
import { Change, starred } from "./director.tsx";
import { taskSegments } from "./segments.ts";

interface TaskDialogProps {
  readonly hero: HeroProps;
  /** Or a characteristic. */
  readonly skill: string;
  /** To begin with, in place of the usual one. */
  readonly difficulty?: string;
  onClose(): void;
}

export function TaskDialog({ hero, skill, difficulty, onClose }: TaskDialogProps): VNode {
  const { pack } = useAdTable().view;
  const { character, sheet } = hero;
  const [request, setRequest] = useState<TaskRequest>({ skill, difficulty: difficulty ?? pack.difficulties.usual });
  const ask = (change: TaskRequest): void => setRequest({ ...request, ...change });
  const chanceWith = (change: TaskRequest): string | undefined => {
    const other = planTask({ ...request, ...change }, sheet, pack);
    return other.ok ? successChance(other.value, pack).percent(0) : undefined;
  };
  const [task, able] = [planTask(request, sheet, pack), ableToAct(sheet)];
  const isBare = isCharacteristic(skill);
  const title = isBare ? titleOf(skill) : skill;
  const key = isBare ? (`characteristics.${skill}` as const) : (`skills.${skill}` as const);
  const score = isBare ? sheet.characteristics[skill] : sheet.skills.find(({ name }) => name === skill)?.level;
  const command = task.ok && able.ok ? { type: "task", character: character.id, ...request } : undefined;
  return (
    <RollDialog title={title} eyebrow={nameOf(character)} command={command} onClose={onClose}>
      {task.ok && (
        <>
          <OddsBar label={`Odds of ${title}`} segments={taskSegments(taskRoll(task.value, pack).bands)} />
          <Stats across={3}>
            <Stat
              label={title}
              short={isBare ? "Score" : "Level"}
              of={score ?? { value: "none", steps: [], rule: pack.unskilled }}
              shown={score && starred(hero, key, score.value)}
            >
              <Change hero={hero} of={key} figure={score?.value ?? ""} />
            </Stat>
            <Stat
              label="Added to the die"
              short={`To 1D${pack.task.sides}`}
              of={task.value.bonus}
              shown={signed(task.value.bonus.value)}
            />
            <Stat label="Target" of={task.value.target} />
          </Stats>
        </>
      )}
      <Problems problems={[task, able].flatMap((result) => (result.ok ? [] : result.problems))} />

      <Segmented
        label="Difficulty"
        value={request.difficulty}
        options={Object.keys(pack.difficulties.list).map((difficulty) => ({
          value: difficulty,
          label: difficulty,
          hint: chanceWith({ difficulty }),
        }))}
        onChange={(difficulty) => ask({ difficulty })}
      />

      <Disclosure summary="Haste and modifiers">
        <div class="stack tight">
          <Switch
            label="Hasty"
            hint={`Half the time, ${count(pack.haste.levelsHarder, "level")} harder`}
            checked={request.hasty ?? false}
            onChange={(hasty) => ask({ hasty: hasty || undefined })}
          />
          {!isBare && (
            <Select
              label="Add a characteristic"
              value={request.characteristic}
              options={[undefined, ...CHARACTERISTICS].map((characteristic) => ({
                value: characteristic,
                label: characteristic ? titleOf(characteristic) : "None",
                hint: chanceWith({ characteristic }),
              }))}
              onChange={(characteristic) => ask({ characteristic })}
            />
          )}
          <div>
            <Stepper
              name="Levels harder"
              value={request.harder ?? 0}
              shown={signed(request.harder ?? 0)}
              min={-20}
              max={20}
              onChange={(harder) => ask({ harder })}
            />
            <Stepper
              name="Modifier"
              detail="Added to the die"
              value={request.modifier ?? 0}
              shown={signed(request.modifier ?? 0)}
              min={-99}
              max={99}
              onChange={(modifier) => ask({ modifier })}
            />
          </div>
        </div>
      </Disclosure>
    </RollDialog>
  );
}
