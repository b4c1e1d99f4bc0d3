import { nameOf } from "../../rules/character.ts";
import { type Explained, sum } from "../../rules/explained.ts";
import type { Gain } from "../../rules/game.ts";
import type { Award, MissionOutcome } from "../../rules/mission.ts";
import { entryOf } from "../../rules/names.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { acceptance, verdictOn } from "../../rules/verdict.ts";
import { count, listed } from "../../rules/words.ts";
import { judgeCreation } from "./creation.ts";
import type { BondKit } from "./kit.ts";
import type { BondPack } from "./pack.ts";
import type { Agent, BondEvent } from "./play.ts";
import { pointsOf } from "./points.ts";
import { promotion, rankOf, rankTitle } from "./rank.ts";

export function begin(agent: Agent, pack: BondPack, asItStands: boolean): Result<BondEvent[]> {
  if (agent.play.accepted !== undefined) return ok([]);
  const verdict = verdictOn(agent, () => judgeCreation(agent.choices, pack));
  const accepted = acceptance(agent.choices, verdict, asItStands);
  if (!accepted.ok) return accepted;
  const { budget, spent } = pointsOf(agent.choices, pack);
  return ok([{ type: "begin", accepted: accepted.value, bill: { budget: budget.value, spent: spent.value } }]);
}

export function missionExperience(agent: Agent, outcome: MissionOutcome, pack: BondPack): Explained {
  const rank = rankOf(agent, pack);
  const figure = entryOf(pack.awards.byRank, rank)?.[outcome] ?? 0;
  return sum(pack.awards, [{ label: `${rankTitle(rank, pack)}, ${outcome}`, figure }]);
}

export function award(agent: Agent, pack: BondPack, { mission, points = 0, reason }: Award): Result<Gain<BondKit>> {
  const begun = begin(agent, pack, false);
  if (!begun.ok) return begun;
  const earned = mission ? missionExperience(agent, mission, pack).value : 0;
  const held = agent.play.earned - agent.play.spent + earned;
  if (held + points < 0) {
    return refuse("too-little-experience", `${nameOf(agent)} has ${held} experience to lose, and not ${-points}.`, [
      "points",
    ]);
  }
  const events: BondEvent[] = [...begun.value];
  if (mission) events.push({ type: "experience", points: earned, reason: `Mission: ${mission}` });
  if (points !== 0) events.push(defined({ type: "experience", points, reason: reason || undefined }));
  const debrief = mission ? missionEnd(agent, mission, pack) : { gains: [], events: [] };
  const text = listed([`${earned + points} experience`, ...debrief.gains]);
  const lent = mission ? agent.play.loans.map(({ item }) => item) : [];
  const returned = lent.length > 0 ? ` (returning the ${listed(lent)})` : "";
  return ok({ text: text + returned, events: [...events, ...debrief.events] });
}

function missionEnd(agent: Agent, outcome: MissionOutcome, pack: BondPack): { gains: string[]; events: BondEvent[] } {
  const { words, awards } = pack;
  const heroPoints = agent.choices.npc ? 0 : awards.heroPoints[outcome];
  const promoted = promotion(agent, pack);
  const events: BondEvent[] = [
    { type: "mission-ended", outcome },
    { type: "fame", points: awards.fame, reason: `Mission: ${outcome}` },
    ...(heroPoints > 0 ? [{ type: "hero-points", points: heroPoints } as const] : []),
    ...promoted,
  ];
  const fame = events.reduce((all, event) => all + (event.type === "fame" ? event.points : 0), 0);
  const gains = [`${fame} ${words.fame}`, ...(heroPoints > 0 ? [count(heroPoints, words.heroPoint)] : [])];
  return { gains: [...gains, ...promotionText(promoted, pack)], events };
}

/** "promotion to Agent", if these events hold one. */
export function promotionText(events: readonly BondEvent[], pack: BondPack): string[] {
  const reached = events.findLast((event) => event.type === "rank");
  return reached ? [`promotion to ${rankTitle(reached.rank, pack)}`] : [];
}
