import type { Id } from "../../../rules/character.ts";
import { entryOf } from "../../../rules/names.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { type Gun, type Weapon, weaponsOf } from "../combat/arms.ts";
import { type Attack, prepareAttack, qualityOf, rangeAt, roundsSpent } from "../combat/attack.ts";
import type { BondPack } from "../pack.ts";
import { type Agent, UNPLAYED } from "../play.ts";
import { type BondCampaign, isOut, type Person } from "../scenes/cast.ts";
import type { Task } from "../task.ts";
import { QUALITIES } from "../terms.ts";
import { type Chase, type Rider, type Role, rangeName, rivalOf } from "./chase.ts";
import { fittingsOf, handlingOf } from "./vehicle.ts";

export interface Firearm extends Weapon {
  readonly gun: Gun;
  readonly roundsLeft: number;
  /** It is built into the vehicle. */
  readonly fitted?: boolean;
}

/** The guns that someone carries, and for the driver those of the vehicle. */
export function firearmsOf(chase: Chase, role: Role, rider: Rider, person: Agent, pack: BondPack): Firearm[] {
  const side = chase[role];
  const fitted = (rider.character === side.crew[0]?.character ? fittingsOf(side, pack) : []).flatMap(
    ({ name, weapon: damageClass }) =>
      damageClass
        ? { name, gun: { ...pack.chaseFire.fitted, damageClass }, damage: 0, blunt: false, fitted: true }
        : [],
  );
  return [...fitted, ...weaponsOf(person, pack)].flatMap(({ gun, ...weapon }) =>
    gun ? { ...weapon, gun, roundsLeft: gun.rounds - (entryOf(rider.fired, weapon.name) ?? 0) } : [],
  );
}

export interface Shooter {
  readonly person: Person;
  readonly firearms: readonly Firearm[];
}

/** Those known to this seat who may still attack after their side's manoeuvre, with the guns that would serve. */
export function shootersOf(chase: Chase, { characters, pack }: BondCampaign): Shooter[] {
  const { fire } = chase;
  if (!fire) return [];
  return chase[fire.side].crew.flatMap((rider) => {
    const person = entryOf(characters, rider.character);
    if (!person || isOut(person) || rider.stunned > 0 || fire.done.includes(person.id)) return [];
    const firearms = firearmsOf(chase, fire.side, rider, person, pack).filter(
      ({ gun, roundsLeft }) => roundsLeft > 0 && rangeAt(feetApart(chase, pack), gun, pack),
    );
    return firearms.length > 0 ? { person, firearms } : [];
  });
}

export function feetApart({ range }: Chase, pack: BondPack): number {
  return pack.chaseFire.feet[range - 1] ?? 0;
}

export interface Aim {
  readonly firearm: Firearm;
  /** Someone on the other side. Left out, the shot is at the vehicle. */
  readonly target?: Id;
  readonly burst?: boolean;
  readonly modifier?: number;
}

/** It stands for a vehicle, and for a person whose armour this seat may not know. */
const UNARMOURED: Agent = { choices: { game: "bond", name: "" }, play: UNPLAYED };

export function shotOf(chase: Chase, role: Role, shooter: Agent, aim: Aim, campaign: BondCampaign): Result<Attack> {
  const { pack, characters } = campaign;
  const { firearm, target, burst, modifier = 0 } = aim;
  const other = chase[rivalOf(role)];
  const handling = handlingOf(other, pack);
  const range = rangeAt(feetApart(chase, pack), firearm.gun, pack);
  if (!range) return refuse("too-far", `The ${firearm.name} cannot reach ${rangeName(chase.range, pack)} range.`);
  if (roundsSpent(firearm, burst) > firearm.roundsLeft) {
    return refuse("empty", `The ${firearm.name} has too few rounds left for that.`, ["burst"]);
  }
  if (target ? !other.crew.some(({ character }) => character === target) : !handling?.kind.takesDamage) {
    return refuse("no-target", "Aim at someone on the other side.", ["target"]);
  }
  const shell = target
    ? { label: "Cover", steps: handling?.kind.cover ?? 0 }
    : { label: "Bodywork", steps: handling?.kind.machine ? pack.chaseFire.bodywork : 0 };
  const manner = {
    weapon: firearm,
    range,
    burst,
    situations: ["firerMoved", "targetMoved"] as const,
    modifiers: [{ label: "Modifier", steps: modifier }],
    protection: [shell, { label: "Armour", steps: handling?.armour ?? 0 }],
  };
  return ok(prepareAttack(shooter, entryOf(characters, target ?? "") ?? UNARMOURED, manner, pack));
}

/** The attack as a roll of five results. A jam is one of its failures. */
export function firingTask(attack: Attack): Task {
  const bands = attack.roll.bands
    .slice(0, QUALITIES.length)
    .map(({ upTo, value }) => ({ upTo: value === "failure" ? 100 : upTo, value: qualityOf(value) }));
  return { ...attack.task, roll: { ...attack.task.roll, bands } };
}
