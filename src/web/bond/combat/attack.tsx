import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { armoury, type Weapon, weaponsOf } from "../../../games/bond/combat/arms.ts";
import { attackOdds } from "../../../games/bond/combat/attack-odds.ts";
import { workingOf } from "../../../games/bond/combat/attack-report.ts";
import { combat } from "../../../games/bond/combat/combat.ts";
import { victimOf } from "../../../games/bond/combat/injury.ts";
import { attacksLeft, gunState, obstacleTo, planAttack, type Wish } from "../../../games/bond/combat/plan.ts";
import { type BondStyle, isPainDue, losesToPain } from "../../../games/bond/combat/stance.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { BondPack } from "../../../games/bond/pack.ts";
import { count, signed } from "../../../rules/words.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import type { AttackProps } from "../../fight/arena.ts";
import { AttackHead } from "../../fight/attack-head.tsx";
import { segmentsOf } from "../../fight/report.tsx";
import { WeaponChoice } from "../../fight/weapon-choice.tsx";
import { Chip, type Pickable, Problems, Stat, Stats, Stepper } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { BlowOptions, ProtectionOptions, ShotOptions } from "./attack-options.tsx";
import { PainDialog } from "./pain.tsx";
import { LEGEND } from "./report.tsx";

type Props = AttackProps<BondKit, BondStyle>;

/** A wounded fighter rolls against pain first, and goes straight on to the attack if they bear it. */
export function Attack(props: Props): VNode {
  const { who } = props;
  const [wasDue] = useState(isPainDue(who));
  return isPainDue(who) || (wasDue && losesToPain(who)) ? <PainDialog {...props} /> : <AttackDialog {...props} />;
}

function listing({ name, gun, damage }: Weapon, pack: BondPack): Pickable {
  const figures = gun
    ? `${gun.damageClass}${gun.burst ? `, burst ${gun.burst.damageClass}` : ""} · ${signed(gun.ease)} to hit · ${count(gun.rounds, "round")}`
    : signed(damage);
  const isOurs = (gun?.origin ?? pack.handWeapons.list[name]?.origin) === "default";
  return {
    key: name,
    detail: `${pack.words.damageClass} ${figures}${isOurs ? " · Setpiece's figures" : ""}`,
    group: gun ? "Guns" : "Hand to hand",
  };
}

function AttackDialog({ ring, who, target, next, close }: Props): VNode {
  const { view, isGm } = useTable<BondKit>();
  const { pack } = view;
  // One who has not fired yet is as far from the target as the target found them.
  const [wish, setWish] = useState<Wish>({ range: who.stance.range ?? target.stance.range });
  const change = (changes: Wish): void => setWish({ ...wish, ...changes });
  const plan = planAttack(who, target, wish, pack);
  if (!plan.ok) return <Problems problems={plan.problems} />;
  const { manner, attack } = plan.value;
  const { weapon } = manner;
  const { task, damageClass } = attack;
  const obstacle = obstacleTo(who, manner, pack);
  const keys = { fight: ring.seen.id, fighter: who.id, weapon: weapon.name };
  const command = { ...wish, type: "attack", ...keys, target: target.id, ...(obstacle && { anyway: true }) };
  const atHand = [...new Set([...weaponsOf(who, pack), weapon])].map((each) => {
    const { left, fault } = gunState(who, each);
    return { key: each.name, detail: each.gun && (fault ?? `${left}/${each.gun.rounds}`) };
  });
  const left = attacksLeft(who, weapon, pack);
  return (
    <RollDialog
      title={target.name}
      eyebrow={`${who.name} · ${count(left, "attack")} left`}
      command={!obstacle || isGm ? command : undefined}
      label={obstacle && isGm ? "Roll anyway" : undefined}
      once={left === 0 || ring.seen.fighters[target.id]?.out}
      next={left === 0 ? next : undefined}
      wide
      onClose={close}
    >
      <AttackHead
        target={target}
        odds={() => segmentsOf(attackOdds(attack, victimOf(target, pack), pack).results, LEGEND)}
        working={workingOf(attack, pack)}
        assumption={combat.assumption}
        obstacle={obstacle}
        reload={() => [close(), send({ type: "reload", ...keys })]}
        next={next}
      />
      <div class="columns attack-terms">
        <div class="stack">
          <WeaponChoice
            atHand={atHand}
            armoury={() => Object.values(armoury(pack)).map((each) => listing(each, pack))}
            value={weapon.name}
            onChange={(name) => change({ weapon: name, burst: undefined })}
          >
            {weapon.gun?.burst && (
              <Chip
                hint={`${weapon.gun.burst.damageClass}, ${count(weapon.gun.burst.rounds, "round")}`}
                pressed={wish.burst === true}
                onClick={() => change({ burst: !wish.burst })}
              >
                Burst
              </Chip>
            )}
          </WeaponChoice>
          {weapon.gun ? (
            <ShotOptions who={who} target={target} gun={weapon.gun} manner={manner} wish={wish} change={change} />
          ) : (
            <BlowOptions wish={wish} change={change} />
          )}
        </div>
        <div class="stack">
          {weapon.gun && <ProtectionOptions wish={wish} change={change} />}
          <Stepper
            name="Other modifier"
            value={wish.modifier ?? 0}
            shown={signed(wish.modifier ?? 0)}
            min={-9}
            max={9}
            onChange={(modifier) => change({ modifier })}
          />
          <Stats across={3}>
            {task.ease && <Stat label={pack.words.easeFactor} of={task.ease} shown={easeText(task.ease.value)} />}
            <Stat label={pack.words.successChance} of={task.successChance} />
            <Stat label={pack.words.damageClass} of={damageClass} />
          </Stats>
        </div>
      </div>
    </RollDialog>
  );
}
