import { BedDouble, Flame, Hospital } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FIRST_AID } from "../../../games/bond/combat/care.ts";
import { combat } from "../../../games/bond/combat/combat.ts";
import { beyondFirstAid, rested } from "../../../games/bond/combat/healing.ts";
import { passRoll } from "../../../games/bond/combat/injury.ts";
import type { BondStyle } from "../../../games/bond/combat/stance.ts";
import { shiftedWound, woundLevel } from "../../../games/bond/combat/wounds.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { WOUND_NAMES } from "../../../games/bond/sheet.ts";
import { planTask } from "../../../games/bond/task.ts";
import { WOUNDS } from "../../../games/bond/terms.ts";
import { ok } from "../../../rules/problem.ts";
import { count } from "../../../rules/words.ts";
import type { HealthProps } from "../../fight/arena.ts";
import { FirstAid } from "../../fight/first-aid.tsx";
import { HealthTab } from "../../fight/health-tab.tsx";
import type { CharacterTab } from "../../panels.ts";
import { Button, classes, Row, Rows, Section, Select, Stepper } from "../../parts/parts.ts";
import { RuleButton } from "../../parts/rule-button.tsx";
import { send, useTable } from "../../seat/seat.ts";
import { HarmDialog } from "./harm.tsx";
import "./health.css";

type Props = HealthProps<BondKit, BondStyle>;

export const healthTab: CharacterTab<BondKit> = {
  path: "health",
  label: "Health",
  Panel: (props) => <HealthTab {...props} combat={combat} Health={Health} />,
};

export function Health(props: Props): VNode {
  const { fight, who, mine } = props;
  const { view, isGm } = useTable<BondKit>();
  const { pack } = view;
  const { wound, scars } = who.play;
  const [isHarming, setHarming] = useState(false);
  const rules = [pack.accumulation, pack.woundPenalty, pack.pain, pack.healing, pack.scars];
  return (
    <>
      <Section title="Wounds" aside={<RuleButton about="wounds" rules={rules} />}>
        <div>
          <p class={classes("display wound-name", wound !== "none" && "danger")}>{WOUND_NAMES[wound]}</p>
          <span class="wound-ladder" aria-hidden="true">
            {WOUNDS.slice(1).map((step) => (
              <span key={step} class={classes(woundLevel(step) <= woundLevel(wound) && "taken")} />
            ))}
          </span>
        </div>
        <div class="cluster filled">
          {mine && (
            <Button icon={Flame} onClick={() => setHarming(true)}>
              Take harm
            </Button>
          )}
          <FirstAid
            {...props}
            beyond={beyondFirstAid(who.play)}
            brings={WOUND_NAMES[shiftedWound(wound, -1)]}
            rollOf={(medic, modifier) => {
              const task = planTask(medic, { skill: FIRST_AID, modifier }, pack);
              return task.ok ? ok(passRoll(task.value)) : task;
            }}
          />
        </div>
        {isGm && (
          <Select
            label="Or rule that it is"
            options={WOUNDS.map((value) => ({ value, label: WOUND_NAMES[value] }))}
            value={wound}
            onChange={(wound) => send({ type: "set-wound", fight, target: who.id, wound })}
          />
        )}
        {!fight && scars.length > 0 && <p class="small muted">{scars.join(". ")}.</p>}
        {isHarming && <HarmDialog fight={fight} who={who} close={() => setHarming(false)} />}
      </Section>
      {!fight && isGm && wound !== "none" && wound !== "killed" && <Rest {...props} />}
    </>
  );
}

function Rest({ who }: Props): VNode {
  const { pack } = useTable<BondKit>().view;
  const [days, setDays] = useState(pack.healing.restDays);
  const heal = (keys: object): unknown => send({ type: "heal", target: who.id, ...keys }, { toast: true });
  const after = (hospital: boolean): string =>
    `After ${count(days, "day")}: ${WOUND_NAMES[rested(who.play, days, hospital, pack).wound].toLowerCase()}`;
  const done = who.play.care?.days;
  return (
    <Section title="Healing">
      <Stepper
        name="Days"
        detail={done ? `${done} counted already` : undefined}
        value={days}
        min={1}
        max={365}
        onChange={setDays}
      />
      <Rows>
        <Row icon={BedDouble} title="Rest" detail={after(false)} onClick={() => heal({ days })} />
        <Row icon={Hospital} title="Hospital" detail={after(true)} onClick={() => heal({ days, hospital: true })} />
      </Rows>
      <Button onClick={() => heal({})}>Heal wholly</Button>
    </Section>
  );
}
