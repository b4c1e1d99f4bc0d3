import type { Explained } from "../../../rules/explained.ts";
import type { Offer } from "../../../rules/fight/report.ts";
import { count } from "../../../rules/words.ts";
import { easeText } from "../ease.ts";
import { heroPoints, pointName } from "../hero-points.ts";
import type { BondPack } from "../pack.ts";
import { improved, qualityName, stepsToBest, stepsToFailure } from "../quality.ts";
import { WOUND_NAMES } from "../sheet.ts";
import type { Quality } from "../terms.ts";
import { type Attack, harmAt, type Manner } from "./attack.ts";
import type { Fighter } from "./stance.ts";
import type { Move } from "./terms.ts";
import { addedWound, woundLevel } from "./wounds.ts";

const MEANS: Readonly<Record<Move, string>> = {
  punch: "a blow",
  kick: "a kick",
  aimed: "an aimed blow",
  pin: "a hold",
  throw: "a throw",
  knockout: "a knockout blow",
};

/** "the Walther PPK", "a burst from the Uzi", "a kick". */
export function meansOf({ weapon, burst, move = "punch" }: Manner): string {
  if (weapon.gun) return `${burst ? "a burst from " : ""}the ${weapon.name}`;
  return weapon.damage > 0 && (move === "punch" || move === "aimed") ? `the ${weapon.name}` : MEANS[move];
}

function reasons(explained: Explained<unknown> | undefined): string {
  const steps = explained?.steps.slice(1).map(({ label, figure }) => `${label} ${figure}`) ?? [];
  return steps.length > 0 ? ` (${steps.join(", ")})` : "";
}

/** Every modifier that counted, in one line. */
export function workingOf({ task, damageClass }: Attack, { words }: BondPack): string {
  const ease = `${words.easeFactor} ${easeText(task.ease?.value ?? 0)}${reasons(task.ease)}`;
  const damage = `${words.damageClass} ${damageClass.value}${reasons(damageClass)}`;
  return `${words.successChance} ${task.successChance.value} at ${ease}. ${damage}.`;
}

function promise(attack: Attack, target: Fighter, quality: Quality, pack: BondPack): string {
  if (quality === "failure") return "A miss";
  const harm = harmAt(attack, quality, pack);
  if (attack.move === "knockout") return `${qualityName(quality, pack)} knockout`;
  if (woundLevel(harm) === 0) return harm === "stun" ? "A stun" : "A hit";
  return WOUND_NAMES[addedWound(target.play.wound, harm, pack)];
}

/** A result, with the points that one side has put on it so far. */
export interface Stake {
  readonly quality: Quality;
  readonly spent: number;
}

/** What more of the attacker's Hero Points, or the target's Survival Points, would buy. None is for nothing. */
export function pointOffers(
  spender: Fighter,
  { quality, spent }: Stake,
  attack: Attack,
  target: Fighter,
  pack: BondPack,
): Offer[] {
  const isVillain = spender.choices.npc;
  const useful = isVillain ? stepsToFailure(quality) : stepsToBest(quality);
  const offers: Offer[] = [];
  let last = promise(attack, target, quality, pack);
  for (let more = 1; more <= Math.min(useful, heroPoints(spender, pack).value - spent); more++) {
    const buys = promise(attack, target, improved(quality, isVillain ? -more : more), pack);
    const price = count(more, pointName(spender, pack));
    const keys: Offer["with"] = isVillain ? { survivalPoints: spent + more } : { heroPoints: spent + more };
    if (buys !== last) offers.push({ ...(!isVillain && { fighter: spender.id }), price, buys, with: keys });
    last = buys;
  }
  return offers;
}
