import { nameOf } from "../../rules/character.ts";
import { type Explained, sum, within } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { count } from "../../rules/words.ts";
import { properSkills } from "./catalogues.ts";
import type { BondPack } from "./pack.ts";
import type { Agent, BondEvent } from "./play.ts";
import { improved, stepsToBest, stepsToFailure } from "./quality.ts";
import { rankTitle, startingRank } from "./rank.ts";
import type { Quality } from "./terms.ts";

/** A non-player character's are Survival Points. */
export function heroPoints({ choices, play }: Agent, pack: BondPack): Explained {
  const rank = startingRank(choices, pack);
  const start = choices.npc
    ? { label: "At the start", figure: choices.survivalPoints ?? 0 }
    : { label: `Starting as ${rankTitle(rank, pack)}`, figure: entryOf(pack.heroPoints.start, rank) ?? 0 };
  const terms = [start, { label: "Earned, less spent", figure: play.heroPoints }];
  return within(sum(pack.heroPoints, terms), 0);
}

/** What this character's points are called. */
export function pointName({ choices }: Agent, { words }: BondPack): string {
  return choices.npc ? words.survivalPoint : words.heroPoint;
}

/** The events that spend some of a character's points, if it holds that many. */
export function spendPoints(agent: Agent, points: number, pack: BondPack): Result<BondEvent[]> {
  if (points === 0) return ok([]);
  const held = heroPoints(agent, pack).value;
  if (points <= held) return ok([{ type: "hero-points", points: -points }]);
  return refuse(
    "too-few-points",
    `${nameOf(agent)} has ${count(held, pointName(agent, pack))}, and cannot spend ${points}.`,
  );
}

/** A result once points have been spent on it. */
export interface Moved {
  readonly quality: Quality;
  readonly spent: number;
  readonly events: readonly BondEvent[];
}

/** Improves an agent's own roll. Points that it has no use for are kept, unless they were pledged `blind`. */
export function withHeroPoints(
  agent: Agent,
  rolled: Quality,
  points: number,
  pack: BondPack,
  blind = false,
): Result<Moved> {
  if (points > 0 && agent.choices.npc) {
    return refuse("not-a-hero", `${pack.words.survivalPoint}s only worsen actions aimed at ${nameOf(agent)}.`);
  }
  return moved(agent, points, blind ? points : stepsToBest(rolled), pack, (spent) => improved(rolled, spent));
}

/** Worsens an action that is aimed at a villain. */
export function withSurvivalPoints(villain: Agent, rolled: Quality, points: number, pack: BondPack): Result<Moved> {
  if (points > 0 && !villain.choices.npc) {
    return refuse("not-a-villain", `Only a non-player character holds ${pack.words.survivalPoint}s.`);
  }
  return moved(villain, points, stepsToFailure(rolled), pack, (spent) => improved(rolled, -spent));
}

function moved(
  agent: Agent,
  points: number,
  useful: number,
  pack: BondPack,
  move: (spent: number) => Quality,
): Result<Moved> {
  const held = spendPoints(agent, points, pack);
  if (!held.ok) return held;
  const spent = Math.min(points, useful);
  return ok({ quality: move(spent), spent, events: spent > 0 ? [{ type: "hero-points", points: -spent }] : [] });
}

/** The Hero Point for a Quality 1 on the dice, if this roll earns one. */
export function earnedBy(agent: Agent, skill: string, rolled: Quality, pack: BondPack): BondEvent[] {
  const earns =
    rolled === 1 && !agent.choices.npc && !properSkills(pack.heroPoints.neverEarnedBy, pack).includes(skill);
  return earns ? [{ type: "hero-points", points: 1 }] : [];
}
