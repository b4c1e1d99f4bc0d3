import { CloudFog, Crosshair } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Chase, ROLES, type Role, rides, rivalOf } from "../../../games/bond/chase/chase.ts";
import { firingTask, type Shooter, shootersOf, shotOf } from "../../../games/bond/chase/fire.ts";
import { damageName, hindrancesOf, kindOf } from "../../../games/bond/chase/vehicle.ts";
import { type Attack, harmAt } from "../../../games/bond/combat/attack.ts";
import { HARM_NAMES } from "../../../games/bond/combat/terms.ts";
import { shiftedWound } from "../../../games/bond/combat/wounds.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { QUALITIES } from "../../../games/bond/terms.ts";
import { type Id, nameOf } from "../../../rules/character.ts";
import { entryOf } from "../../../rules/names.ts";
import { count, signed } from "../../../rules/words.ts";
import { Button, Dialog, OddsBar, Segmented, Stat, Stats, Stepper, Switch } from "../../parts/parts.ts";
import { RealDiceToggle, send, useTable } from "../../seat/seat.ts";
import { taskSegments } from "../odds.ts";

/** The shots and the Q Branch surprises that this seat has to hand. */
export function Gunfire({ chase }: { chase: Chase }): VNode {
  const { view, seat, isGm } = useTable<BondKit>();
  const [aiming, setAiming] = useState<Id>();
  const shooters = shootersOf(chase, view).filter(({ person }) => isGm || person.seat === seat.id);
  const shooter = shooters.find(({ person }) => person.id === aiming);
  const sides = ROLES.filter((role) => (isGm || rides(seat, chase[role], view)) && !chase[rivalOf(role)].hindered);
  return (
    <div class="cluster scene-offers">
      {shooters.map(({ person }) => (
        <Button key={person.id} icon={Crosshair} onClick={() => setAiming(person.id)}>
          {nameOf(person)} shoots
        </Button>
      ))}
      {sides.flatMap((side) =>
        hindrancesOf(chase[side], view.pack)
          .filter(({ left }) => left > 0)
          .map(({ name, hinder }) => (
            <Button
              key={side + name}
              icon={CloudFog}
              onClick={() => send({ type: "chase-hinder", chase: chase.id, side, modification: name })}
            >
              {name} {signed(hinder)}
            </Button>
          )),
      )}
      {shooter && chase.fire && (
        <Aiming chase={chase} role={chase.fire.side} shooter={shooter} close={() => setAiming(undefined)} />
      )}
    </div>
  );
}

const VEHICLE = "";

function Aiming({
  chase,
  role,
  shooter,
  close,
}: {
  chase: Chase;
  role: Role;
  shooter: Shooter;
  close: () => void;
}): VNode | null {
  const { view } = useTable<BondKit>();
  const { pack } = view;
  const { person, firearms } = shooter;
  const other = chase[rivalOf(role)];
  const marks = [
    ...(kindOf(other.vehicle, pack)?.takesDamage ? [{ value: VEHICLE, label: other.vehicle }] : []),
    ...other.crew.map(({ character, name }) => ({ value: character, label: name })),
  ];
  const [weapon, setWeapon] = useState(firearms[0]?.name);
  const [mark, setMark] = useState(marks[0]?.value);
  const [wantsBurst, setBurst] = useState(false);
  const [modifier, setModifier] = useState(0);
  const firearm = firearms.find(({ name }) => name === weapon) ?? firearms[0];
  if (!firearm) return null;
  const aim = { target: mark || undefined, burst: wantsBurst && Boolean(firearm.gun.burst), modifier };
  const attack = shotOf(chase, role, person, { ...aim, firearm }, view);
  async function fire(): Promise<void> {
    if ((await send({ type: "chase-fire", chase: chase.id, character: person.id, weapon: firearm?.name, ...aim })).ok)
      close();
  }
  const footer = (
    <>
      <RealDiceToggle />
      <Button variant="primary" icon={Crosshair} disabled={!attack.ok} onClick={fire}>
        Fire
      </Button>
    </>
  );
  const guns = firearms.map(({ name, roundsLeft }) => ({ value: name, label: name, hint: count(roundsLeft, "round") }));
  return (
    <Dialog title={`${nameOf(person)} shoots`} footer={footer} onClose={close}>
      <Segmented label="With" options={guns} value={firearm.name} onChange={setWeapon} />
      <Segmented label="At" options={marks} value={mark} onChange={setMark} />
      {firearm.gun.burst && <Switch label="Burst" checked={wantsBurst} onChange={setBurst} />}
      {attack.ok ? (
        <ShotOdds attack={attack.value} vehicle={mark ? undefined : other.vehicle} />
      ) : (
        <p class="danger">{attack.problems[0]?.message}</p>
      )}
      {mark && !entryOf(view.characters, mark) && <p class="small muted">These odds assume no body armour.</p>}
      <Stepper name="Modifier" value={modifier} shown={signed(modifier)} min={-9} max={9} onChange={setModifier} />
    </Dialog>
  );
}

/** `vehicle` is left out when the shot is at a person. */
function ShotOdds({ attack, vehicle }: { attack: Attack; vehicle?: string }): VNode {
  const { pack } = useTable<BondKit>().view;
  const task = firingTask(attack);
  const segments = taskSegments(task, pack).map((segment, place) => {
    const quality = QUALITIES[place] ?? "failure";
    const harm = harmAt(attack, quality, pack);
    const effect = vehicle ? damageName(shiftedWound(harm, 0), vehicle, pack).toLowerCase() : HARM_NAMES[harm];
    return { ...segment, detail: quality === "failure" ? "a miss" : effect };
  });
  return (
    <>
      <OddsBar label="Odds of the shot" segments={segments} />
      <Stats>
        {task.ease && <Stat label={pack.words.easeFactor} of={task.ease} shown={easeText(task.ease.value)} />}
        <Stat label={pack.words.successChance} of={task.successChance} />
        <Stat label={pack.words.damageClass} of={attack.damageClass} />
      </Stats>
    </>
  );
}
