import { type Ask, plainRoll, type Roll } from "../../../rules/roll.ts";
import type { BondPack } from "../pack.ts";
import type { Agent } from "../play.ts";
import { characteristic } from "../scores.ts";
import { type Conditions, type Task, taskOf } from "../task.ts";
import type { Characteristic, Quality, Wound } from "../terms.ts";
import type { Harm } from "./terms.ts";
import { addedWound, isDown, isPainful, shiftedWound, woundLevel } from "./wounds.ts";

/** The rolls with which someone meets harm, made ready for the wound that they carry. */
export interface Victim {
  readonly wound: Wound;
  /** Left out where pain can cost nothing. */
  readonly pain?: Readonly<Record<"light" | "medium" | "heavy", Roll<boolean>>>;
  readonly stunByBlow: Roll<boolean>;
  readonly stunByShot: Roll<boolean>;
  readonly stunRounds: Roll<number>;
  /** Only the very strong have it. */
  readonly shrug?: Roll<boolean>;
  knockout(quality: Exclude<Quality, "failure">): Roll<boolean>;
  readonly knockoutRounds: Roll<number>;
}

/** What some harm came to. It is filled in place, so that a forecast can use one for every blow. */
export interface Injury {
  /** After Strength and Hero Points. */
  harm: Harm;
  /** The victim's, afterwards. */
  wound: Wound;
  shrugged: boolean;
  /** The levels that Hero Points took off. */
  cut: number;
  /** Whether they passed the roll against pain, a stun or a knockout, if there was one. */
  resisted: boolean | undefined;
  /** A Hero Point was needed for that. */
  gritted: boolean;
  stunned: number;
  knockedOut: number;
}

/** Hero Points that the victim puts up. */
export interface Relief {
  /** Levels off the wound. */
  readonly cut?: number;
  /** One point to pass the roll to resist. */
  readonly grit?: boolean;
}

export type Cause = "shot" | "blunt" | "edge";

const NO_RELIEF: Relief = {};

export function unhurt(wound: Wound, injury?: Injury): Injury {
  const into = injury ?? ({} as Injury);
  into.harm = "none";
  into.wound = wound;
  into.shrugged = into.gritted = false;
  into.resisted = undefined;
  into.cut = into.stunned = into.knockedOut = 0;
  return into;
}

/** A task whose Quality does not matter. */
export function passRoll({ roll }: Task): Roll<boolean> {
  const upTo = roll.bands.findLast(({ value }) => value !== "failure")?.upTo ?? 0;
  return {
    ...roll,
    bands: [
      { upTo, value: true },
      { upTo: roll.sides, value: false },
    ],
  };
}

export function painTask(agent: Agent, wound: "light" | "medium" | "heavy", pack: BondPack): Task {
  const conditions = { label: "Resist pain", ease: pack.pain.ease[wound], unhurt: true, hidden: agent.choices.npc };
  return taskOf(agent, "Willpower", conditions, pack);
}

/** A non-player character's rolls are hidden, as they would give its figures away. */
export function victimOf(agent: Agent, pack: BondPack): Victim {
  const hidden = agent.choices.npc;
  const { knockout, shrug } = pack.handToHand;
  const resist = (name: Characteristic, conditions: Conditions): Roll<boolean> =>
    passRoll(taskOf(agent, name, { ...conditions, hidden }, pack));
  const pain = (wound: "light" | "medium" | "heavy"): Roll<boolean> => passRoll(painTask(agent, wound, pack));
  const stun = { label: "Resist the stun", ease: pack.stun.ease };
  const isStrong = characteristic(agent, "Strength", pack).value >= shrug.strength;
  return {
    wound: agent.play.wound,
    pain: { light: pain("light"), medium: pain("medium"), heavy: pain("heavy") },
    stunByBlow: resist("Strength", stun),
    stunByShot: resist("Willpower", stun),
    stunRounds: plainRoll({ label: "Rounds stunned", sides: pack.stun.die, hidden }),
    shrug: isStrong ? resist("Strength", { label: "Shrug it off", ease: shrug.ease }) : undefined,
    knockout: (quality) => resist("Willpower", { label: "Stay conscious", ease: knockout.easePerQuality * quality }),
    knockoutRounds: plainRoll({ label: "Rounds out cold", sides: knockout.sides, count: knockout.dice, hidden }),
  };
}

function resists(roll: Roll<boolean>, ask: Ask, { grit = false }: Relief, injury: Injury): boolean {
  const passed = ask(roll);
  injury.gritted = grit && !passed;
  injury.resisted = passed || grit;
  return injury.resisted;
}

/** Lands harm on a victim: Strength and Hero Points lessen it, it adds to their wound, and they roll to carry on. */
export function suffer(
  victim: Victim,
  harm: Harm,
  cause: Cause,
  pack: BondPack,
  ask: Ask,
  relief = NO_RELIEF,
  into?: Injury,
): Injury {
  const injury = unhurt(victim.wound, into);
  injury.harm = harm;
  if (harm === "none" || victim.wound === "killed") return injury;
  if (harm === "stun") {
    const roll = cause === "shot" ? victim.stunByShot : victim.stunByBlow;
    if (!isDown(victim.wound) && !resists(roll, ask, relief, injury)) injury.stunned = ask(victim.stunRounds);
    return injury;
  }
  injury.shrugged = cause === "blunt" && victim.shrug !== undefined && !isDown(victim.wound) && ask(victim.shrug);
  const taken = injury.shrugged ? shiftedWound(harm, -pack.handToHand.shrug.levels) : harm;
  injury.cut = Math.min(relief.cut ?? 0, woundLevel(taken));
  injury.harm = shiftedWound(taken, -injury.cut);
  injury.wound = addedWound(victim.wound, injury.harm, pack);
  const pain = injury.harm !== "none" && isPainful(injury.wound) && victim.pain?.[injury.wound];
  if (pain) resists(pain, ask, relief, injury);
  return injury;
}

export function knockOut(
  victim: Victim,
  quality: Exclude<Quality, "failure">,
  pack: BondPack,
  ask: Ask,
  relief = NO_RELIEF,
): Injury {
  const injury = unhurt(victim.wound);
  if (isDown(victim.wound) || resists(victim.knockout(quality), ask, relief, injury)) return injury;
  injury.knockedOut = ask(victim.knockoutRounds) + pack.handToHand.knockout.plus;
  return injury;
}
