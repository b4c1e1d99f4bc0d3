import type { Chance } from "../../../dice/chance.ts";
import type { Explained } from "../../../rules/explained.ts";
import { chancesBy } from "../../../rules/fight/report.ts";
import { chanceOf, oddsOf } from "../../../rules/odds.ts";
import type { Ask, Roll } from "../../../rules/roll.ts";
import { signed } from "../../../rules/words.ts";
import type { State } from "../body.ts";
import { tenths } from "../pack/figures.ts";
import type { AdPack } from "../pack.ts";
import type { AdSheet } from "../sheet.ts";
import { levelOf } from "../skills.ts";
import { type Task, type TaskResult, taskOf, taskRoll } from "../task.ts";
import { dpvOf, type Weapon } from "./arms.ts";
import { type Force, type Frame, frameOf, type Hit, landHit, locationRoll, stateWith, type Wounds } from "./hit.ts";
import { RANGE_NAMES, RANGES, type Range } from "./terms.ts";

/** How an attack is made. What does not suit the weapon is passed over. */
export interface Manner {
  readonly weapon: Weapon;
  readonly range?: Range;
  /** The target is still, and in the open. */
  readonly still?: boolean;
  /** A strike from behind. */
  readonly surprise?: boolean;
  /** The target tries to block a strike. */
  readonly block?: boolean;
  /** Levels of difficulty, and then a number added to the roll. */
  readonly harder?: number;
  readonly modifier?: number;
  readonly fast?: boolean;
}

/** An attack that is ready to roll. */
export interface Attack {
  /** These two are left out when it cannot miss. */
  readonly task?: Task;
  readonly roll?: Roll<TaskResult>;
  readonly block?: Roll<TaskResult>;
  readonly dpv: Explained;
  readonly force: Force;
  readonly frame: Frame;
}

/** A non-player character's rolls are hidden, as they would give its figures away. */
export function prepareAttack(attacker: AdSheet, target: AdSheet, manner: Manner, pack: AdPack): Attack {
  const { weapon, range = "close", harder = 0, modifier } = manner;
  const { aimedFire, melee } = pack;
  const isShot = weapon.range !== undefined;
  const aim = [
    { label: `${RANGE_NAMES[range]} range`, levels: RANGES.indexOf(range) * aimedFire.harderPerBand },
    { label: "Still target", levels: manner.still ? -aimedFire.stillEasier : 0 },
  ];
  const attempt = {
    label: weapon.skill,
    level: levelOf(attacker.skills, weapon.skill),
    difficulty: isShot ? aimedFire.difficulty : melee.strike,
    shifts: [...(isShot ? aim : []), { label: "Circumstances", levels: harder }],
    modifier,
    attack: true,
  };
  const task = isShot || !manner.surprise ? taskOf(attempt, pack) : undefined;
  const blocks = task && !isShot && manner.block && target.state === "up";
  const dpv = dpvOf(weapon, attacker, pack);
  const hidden = attacker.choices.npc;
  return {
    task,
    roll: task && { ...taskRoll(task, pack), hidden },
    block: blocks ? blockRoll(target, pack) : undefined,
    dpv,
    force: {
      dpv: tenths(dpv.value),
      blunt: weapon.blunt ?? false,
      location: manner.fast ? undefined : locationRoll(pack, hidden),
    },
    frame: frameOf(target),
  };
}

export function blockRoll({ skills, choices }: AdSheet, pack: AdPack): Roll<TaskResult> {
  const guard = { label: "Block", level: levelOf(skills, pack.unarmed.skill), difficulty: pack.melee.block };
  return { ...taskRoll(taskOf(guard, pack), pack), hidden: choices.npc };
}

export type Blow = Hit | "failure" | "fumble" | "blocked";

export function strike(
  { roll, block, force, frame }: Omit<Attack, "dpv">,
  wounds: Wounds,
  pack: AdPack,
  ask: Ask,
): Blow {
  const aim = roll ? ask(roll) : "success";
  if (aim !== "success") return aim;
  return block && ask(block) === "success" ? "blocked" : landHit(force, frame, wounds, pack, ask);
}

/** How an attack leaves its target. */
export const RESULTS = ["dead", "unconscious", "down", "hurt", "blocked", "miss"] as const;

export type AttackResult = (typeof RESULTS)[number];

export const RESULT_NAMES: Readonly<Record<AttackResult, string>> = {
  dead: "Dead",
  unconscious: "Unconscious",
  down: "Knocked down",
  hurt: "Hurt",
  blocked: "Blocked",
  miss: "Miss",
};

export function resultOf(blow: Blow, frame: Frame): AttackResult {
  if (typeof blow === "string") return blow === "blocked" ? blow : "miss";
  const state = stateWith(blow, frame);
  return state !== "up" ? state : blow.knockedDown ? "down" : "hurt";
}

export interface AttackOdds {
  readonly hit: Chance;
  /** The target's state afterwards. */
  readonly odds: Readonly<Record<State, Chance>>;
  readonly results: Readonly<Record<AttackResult, Chance>>;
}

export function attackOdds(attack: Attack, wounds: Wounds, pack: AdPack): AttackOdds {
  const odds = oddsOf((ask) => resultOf(strike(attack, wounds, pack, ask), attack.frame));
  const isHit = (result: AttackResult): boolean => result !== "miss" && result !== "blocked";
  const stateAfter = (result: AttackResult): State => {
    if (!isHit(result)) return stateWith(wounds, attack.frame);
    return result === "dead" || result === "unconscious" ? result : "up";
  };
  return {
    hit: chanceOf(odds, isHit),
    odds: chancesBy(odds, ["up", "unconscious", "dead"], stateAfter),
    results: chancesBy(odds, RESULTS, (result) => result),
  };
}

/** Every modifier that counted, in one line. */
export function workingOf({ task, dpv, force }: Attack): string {
  const reasons = task?.target.steps.slice(1).map(({ label }) => `; ${label}`) ?? [];
  const aim = task
    ? `${task.label} ${signed(task.bonus.value)} against ${task.target.value} (${task.difficulty}${reasons.join("")})`
    : "A surprise from behind";
  return `${aim}. DPV ${dpv.value}${force.blunt ? ", blunt" : ""}${force.location ? "" : ", in fast combat"}.`;
}
