import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { roundsLeft, weaponsOf } from "../../../games/2300ad/combat/arms.ts";
import { attackOdds, workingOf } from "../../../games/2300ad/combat/attack.ts";
import { combat } from "../../../games/2300ad/combat/combat.ts";
import { obstacleTo, planAttack, type Wish } from "../../../games/2300ad/combat/plan.ts";
import { type AdStyle, figuresOf } from "../../../games/2300ad/combat/stance.ts";
import { RANGE_NAMES, RANGES } from "../../../games/2300ad/combat/terms.ts";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import { signed } from "../../../rules/words.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import type { AttackProps } from "../../fight/arena.ts";
import { AttackHead } from "../../fight/attack-head.tsx";
import { segmentsOf } from "../../fight/report.tsx";
import { WeaponChoice } from "../../fight/weapon-choice.tsx";
import { Chip, Problems, Segmented, Stat, Stats, Stepper } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { BodyChart } from "./body-diagram.tsx";
import { LEGEND } from "./report.tsx";

export function Attack({ ring, who, target, next, close }: AttackProps<AdKit, AdStyle>): VNode {
  const { view, isGm } = useTable<AdKit>();
  const { pack } = view;
  // One who has not fired yet is as far from the target as the target found them.
  const [wish, setWish] = useState<Wish>({ range: who.stance.range ?? target.stance.range });
  const change = (changes: Wish): void => setWish({ ...wish, ...changes });
  const plan = planAttack(who, target, wish, view);
  if (!plan.ok) return <Problems problems={plan.problems} />;
  const { manner, attack } = plan.value;
  const { weapon, still = false, surprise = false, harder = 0, modifier = 0 } = manner;
  const { task, dpv, force, frame } = attack;
  const obstacle = obstacleTo(who, weapon, pack);
  const keys = { fight: ring.seen.id, fighter: who.id, weapon: weapon.name };
  const command = { ...wish, type: "attack", ...keys, target: target.id, ...(obstacle && { anyway: true }) };
  const carried = weaponsOf(figuresOf(who, pack), pack);
  const atHand = (carried.some(({ name }) => name === weapon.name) ? carried : [...carried, weapon]).map((each) => ({
    key: each.name,
    detail: each.rounds ? `${roundsLeft(who, each)}/${each.rounds}` : undefined,
  }));
  const armoury = () =>
    Object.entries(pack.weapons.list).map(([key, each]) => ({ key, detail: `DPV ${each.dpv}`, group: each.skill }));
  const ranges = RANGES.map((value) => ({
    value,
    label: RANGE_NAMES[value],
    hint: `${Math.round((weapon.range ?? 0) * pack.rangeBands.reach[value])} m`,
  }));
  return (
    <RollDialog
      title={target.name}
      eyebrow={`${who.name} attacks`}
      command={!obstacle || isGm ? command : undefined}
      label={obstacle && isGm ? "Roll anyway" : undefined}
      once
      next={next}
      wide
      onClose={close}
    >
      <AttackHead
        target={target}
        odds={() => segmentsOf(attackOdds(attack, target.play, pack).results, LEGEND)}
        working={workingOf(attack)}
        assumption={combat.assumption}
        obstacle={obstacle}
        reload={() => [close(), send({ type: "reload", ...keys })]}
        next={next}
      />
      <div class="columns attack-terms">
        <div class="stack">
          <WeaponChoice
            atHand={atHand}
            armoury={armoury}
            value={weapon.name}
            onChange={(name) => change({ weapon: name })}
          />
          {weapon.range && (
            <Segmented
              label="Range, up to"
              options={ranges}
              value={manner.range}
              onChange={(range) => change({ range })}
            />
          )}
          <div class="cluster">
            {weapon.range ? (
              <Chip hint="easier" pressed={still} onClick={() => change({ still: !still })}>
                Still, in the open
              </Chip>
            ) : (
              <>
                <Chip hint="hits" pressed={surprise} onClick={() => change({ surprise: !surprise })}>
                  Surprise from behind
                </Chip>
                <Chip
                  pressed={attack.block !== undefined}
                  disabled={!isGm || surprise}
                  onClick={() => change({ block: wish.block === false })}
                >
                  Target blocks
                </Chip>
              </>
            )}
          </div>
          {task && (
            <div>
              <Stepper
                name="Levels harder"
                value={harder}
                shown={signed(harder)}
                min={-4}
                max={4}
                onChange={(harder) => change({ harder })}
              />
              <Stepper
                name="Added to the roll"
                value={modifier}
                shown={signed(modifier)}
                min={-9}
                max={9}
                onChange={(modifier) => change({ modifier })}
              />
            </div>
          )}
        </div>
        <div class="stack">
          <BodyChart
            armour={frame.armour}
            dpv={force.dpv}
            only={force.location ? undefined : pack.fastCombat.location}
          />
          <Stats>
            {task && <Stat label="Bonus" of={task.bonus} shown={signed(task.bonus.value)} />}
            {task && <Stat label="Target" of={task.target} />}
            <Stat label="DPV" of={dpv} />
          </Stats>
        </div>
      </div>
    </RollDialog>
  );
}
