import { type Explained, explain } from "../../../rules/explained.ts";
import { entryOf } from "../../../rules/names.ts";
import type { Ask, Band, Roll } from "../../../rules/roll.ts";
import { signed } from "../../../rules/words.ts";
import { damageClass as bareDamageClass, shifted, speed } from "../body.ts";
import type { Modifier } from "../ease.ts";
import type { BondPack } from "../pack.ts";
import type { Agent } from "../play.ts";
import { type Task, taskOf } from "../task.ts";
import type { DamageClass, Quality } from "../terms.ts";
import { armourOf, type Gun, type Weapon } from "./arms.ts";
import { type Cause, type Injury, knockOut, type Relief, suffer, unhurt, type Victim } from "./injury.ts";
import { type Harm, MOVE_NAMES, type Move, RANGE_NAMES, type Range, SITUATION_NAMES, type Situation } from "./terms.ts";
import { harmOf, shiftedWound } from "./wounds.ts";

/** How an attack is made. What does not suit the weapon is passed over. */
export interface Manner {
  readonly weapon: Weapon;
  readonly range?: Range;
  readonly burst?: boolean;
  readonly silenced?: boolean;
  /** One of the pack's materials. */
  readonly through?: string;
  readonly situations?: readonly Situation[];
  readonly move?: Move;
  /** More steps on the Ease Factor, and more steps off the Damage Class. */
  readonly modifiers?: readonly Modifier[];
  readonly protection?: readonly Modifier[];
}

/** What the die of an attack can show. */
export type Fall = Quality | "jammed" | "wrecked";

/** An attack that is ready to roll. */
export interface Attack {
  readonly task: Task;
  readonly roll: Roll<Fall>;
  readonly damageClass: Explained<DamageClass>;
  readonly cause: Cause;
  readonly move?: Move;
  /** Levels added to the wound. */
  readonly worse: number;
}

export const FIRE_COMBAT = "Fire Combat";
export const HAND_TO_HAND = "Hand-to-Hand Combat";
/** Only the worst of these counts. */
export const COVER: readonly Situation[] = ["lightCover", "heavyCover", "prone"];

export function prepareAttack(attacker: Agent, target: Agent, manner: Manner, pack: BondPack): Attack {
  const { gun } = manner.weapon;
  return gun ? prepareShot(attacker, target, gun, manner, pack) : prepareBlow(attacker, target, manner, pack);
}

function prepareShot(attacker: Agent, target: Agent, gun: Gun, manner: Manner, pack: BondPack): Attack {
  const { weapon, range = "normal", situations = [], through = "", silenced } = manner;
  const mode = (manner.burst && gun.burst) || gun;
  const band = pack.fireRanges.bands[range];
  const atRange = `${RANGE_NAMES[range]} range`;
  const { ease } = pack.fireModifiers;
  const [cover] = situations.filter((name) => COVER.includes(name)).sort((a, b) => ease[a] - ease[b]);
  const counted = [...new Set(situations)].filter((name) => name === cover || !COVER.includes(name));
  const modifiers = [
    { label: weapon.name, steps: mode.ease },
    { label: atRange, steps: band.ease },
    ...counted.map((name) => ({ label: SITUATION_NAMES[name], steps: ease[name] })),
    ...(manner.modifiers ?? []),
  ];
  const task = taskOf(attacker, FIRE_COMBAT, { modifiers, hidden: attacker.choices.npc }, pack);
  const protection = [
    { label: "Silencer", steps: silenced ? pack.protection.silencer : 0 },
    { label: `Through ${through}`, steps: entryOf(pack.protection.through, through) ?? 0 },
    armourOf(target, pack) ?? [],
    manner.protection ?? [],
  ].flat();
  const shifts = [{ label: atRange, steps: band.damage }, ...protection.map((it) => ({ ...it, steps: -it.steps }))];
  const bands: Band<Fall>[] = [
    ...task.roll.bands.map(({ upTo, value }) => ({ upTo: Math.min(upTo, gun.jam - 1), value })),
    { upTo: 99, value: "jammed" },
    { upTo: 100, value: "wrecked" },
  ];
  return {
    task,
    roll: { ...task.roll, bands },
    damageClass: damageAfter(mode === gun ? weapon.name : "Burst", mode.damageClass, shifts, pack),
    cause: "shot",
    worse: situations.includes("called") ? pack.fireModifiers.calledLevels : 0,
  };
}

function prepareBlow(attacker: Agent, target: Agent, manner: Manner, pack: BondPack): Attack {
  const { move = "punch", weapon } = manner;
  const figures = pack.handToHand.moves[move];
  const usesWeapon = move === "punch" || move === "aimed";
  const modifiers = [
    { label: "Target's Speed", steps: -speed(target, pack).value },
    { label: MOVE_NAMES[move], steps: figures.ease },
    ...(manner.modifiers ?? []),
  ];
  const task = taskOf(attacker, HAND_TO_HAND, { modifiers, hidden: attacker.choices.npc }, pack);
  const shifts = [
    { label: weapon.name, steps: usesWeapon ? weapon.damage : 0 },
    { label: MOVE_NAMES[move], steps: figures.damage },
  ];
  return {
    task,
    roll: task.roll,
    damageClass: damageAfter("Bare hands", bareDamageClass(attacker, pack).value, shifts, pack),
    cause: usesWeapon && !weapon.blunt ? "edge" : "blunt",
    move,
    worse: move === "aimed" ? pack.fireModifiers.calledLevels : 0,
  };
}

function damageAfter(
  label: string,
  start: DamageClass,
  shifts: readonly Modifier[],
  pack: BondPack,
): Explained<DamageClass> {
  const counted = shifts.filter(({ steps }) => steps !== 0);
  const total = counted.reduce((all, { steps }) => all + steps, 0);
  const steps = [{ label, figure: start }, ...counted.map(({ label, steps }) => ({ label, figure: signed(steps) }))];
  return explain(shifted(start, total), pack.damage, steps);
}

export function qualityOf(fall: Fall): Quality {
  return fall === "jammed" || fall === "wrecked" ? "failure" : fall;
}

/** What a Quality does, before the target has any say. */
export function harmAt({ damageClass, worse, move }: Attack, quality: Quality, pack: BondPack): Harm {
  if (quality === "failure" || move === "pin" || move === "knockout") return "none";
  const harm = harmOf(quality, damageClass.value, pack);
  return worse > 0 ? shiftedWound(harm, worse) : harm;
}

/** All that follows the attacker's roll. */
export function land(
  attack: Attack,
  victim: Victim,
  quality: Quality,
  pack: BondPack,
  ask: Ask,
  relief?: Relief,
  into?: Injury,
): Injury {
  if (quality === "failure") return unhurt(victim.wound, into);
  if (attack.move === "knockout") return knockOut(victim, quality, pack, ask, relief);
  return suffer(victim, harmAt(attack, quality, pack), attack.cause, pack, ask, relief, into);
}

/** Attacks in a round. A fighter with no Speed has one, but not in two rounds running. */
export function attacksInRound(fighterSpeed: number, { gun }: Weapon): number {
  return Math.max(1, Math.min(fighterSpeed, gun?.shots ?? fighterSpeed));
}

export function roundsSpent({ gun }: Weapon, burst: boolean | undefined): number {
  return gun ? (burst && gun.burst?.rounds) || 1 : 0;
}

/** Nothing, beyond the weapon's reach. */
export function rangeAt(feet: number, { close, long }: Gun, pack: BondPack): Range | undefined {
  if (feet <= pack.fireRanges.pointBlankFeet) return "point-blank";
  return feet <= close ? "close" : feet < long[0] ? "normal" : feet <= long[1] ? "long" : undefined;
}
