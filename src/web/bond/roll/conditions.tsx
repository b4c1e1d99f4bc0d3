import type { VNode } from "preact";
import { easeText } from "../../../games/bond/ease.ts";
import { stepsToBest } from "../../../games/bond/quality.ts";
import { type Aid, aidsFor, type TaskRequest, untrainedModifiers, woundModifiers } from "../../../games/bond/task.ts";
import { signed } from "../../../rules/words.ts";
import { Chip, Chips, Segmented, Select, Switch } from "../../parts/choice.tsx";
import { Disclosure } from "../../parts/disclosure.tsx";
import { Tag } from "../../parts/section.tsx";
import { Stepper } from "../../parts/stepper.tsx";
import { type AgentProps, usePack } from "../agent.ts";
import { qualityChoices } from "../odds.ts";

export type Wish = Pick<TaskRequest, "ease" | "modifier" | "resisting" | "using" | "secret"> & {
  /** Pledged on a secret roll. */
  readonly heroPoints?: number;
};

interface ConditionsProps extends AgentProps {
  readonly skill: string;
  readonly wish: Wish;
  readonly onChange: (part: Wish) => void;
}

/** All that can be said of a roll before it is made. The common things are in view, and the rest is folded away. */
export function Conditions({ character, sheet, skill, wish, onChange }: ConditionsProps): VNode {
  const pack = usePack();
  const { ease = pack.ease.start, modifier = 0, resisting, using = [], secret = false, heroPoints = 0 } = wish;
  const counted = [...untrainedModifiers(character, skill, pack), ...woundModifiers(sheet.wound, pack)];
  const aids = aidsFor(character, skill, pack);
  const isHandicap = ({ steps, when }: Aid): boolean => steps < 0 && when !== undefined;
  const helps = aids.filter((aid) => !isHandicap(aid));
  const toggle = ({ label }: Aid): void =>
    onChange({ using: using.includes(label) ? using.filter((aid) => aid !== label) : [...using, label] });
  return (
    <>
      <Segmented
        label={pack.words.easeFactor}
        options={pack.ease.ladder.map((value) => ({ value, label: easeText(value) }))}
        value={resisting === undefined ? ease : undefined}
        onChange={(value) => onChange({ ease: value, resisting: undefined })}
      />

      {counted.length > 0 && (
        <p class="cluster">
          {counted.map(({ label, steps }) => (
            <Tag key={label} tone="danger">
              {label} {signed(steps)}
            </Tag>
          ))}
        </p>
      )}
      {helps.length > 0 && (
        <div class="aids">
          <Chips label="To hand">
            {helps.map((aid) => (
              <Chip
                key={aid.label}
                hint={aidText(aid)}
                pressed={using.includes(aid.label)}
                disabled={aid.usesLeft === 0}
                onClick={() => toggle(aid)}
              >
                {aid.label}
              </Chip>
            ))}
          </Chips>
        </div>
      )}
      <Disclosure class="more-conditions" summary="Modifiers, resisting and secrecy">
        <div class="stack tight">
          <Stepper
            name="Modifier"
            value={modifier}
            shown={signed(modifier)}
            min={-20}
            max={20}
            onChange={(value) => onChange({ modifier: value })}
          />
          <Select
            label="Resisting an action that was"
            options={[{ value: undefined, label: "Not resisting" }, ...qualityChoices(pack)]}
            value={resisting}
            onChange={(value) => onChange({ resisting: value, ease: undefined })}
          />
          {aids.filter(isHandicap).map((aid) => (
            <Switch
              key={aid.label}
              label={aid.label}
              hint={aidText(aid)}
              checked={using.includes(aid.label)}
              onChange={() => toggle(aid)}
            />
          ))}
          <Switch
            label="In secret"
            hint="Only the GM sees the result."
            checked={secret}
            onChange={(value) => onChange({ secret: value || undefined })}
          />
          {secret && !character.choices.npc && (
            <Stepper
              name={`${pack.words.heroPoint}s pledged`}
              detail="They are spent whatever the dice say."
              value={heroPoints}
              min={0}
              max={Math.min(sheet.heroPoints.value, stepsToBest("failure"))}
              onChange={(value) => onChange({ heroPoints: value })}
            />
          )}
        </div>
      </Disclosure>
    </>
  );
}

function aidText({ steps, when, usesLeft }: Aid): string {
  const uses = usesLeft === undefined ? "" : usesLeft === 0 ? ", used up" : `, ${usesLeft} left`;
  return `${signed(steps)}${when ? ` ${when}` : ""}${uses}`;
}
