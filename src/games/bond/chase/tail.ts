import type { Chance } from "../../../dice/chance.ts";
import { chanceOf, oddsOf } from "../../../rules/odds.ts";
import { easeToResist } from "../ease.ts";
import type { BondPack } from "../pack.ts";
import type { Agent } from "../play.ts";
import type { BondCampaign } from "../scenes/cast.ts";
import { type Judge, judgeBy } from "../scenes/judge.ts";
import type { Take } from "../scenes/take.ts";
import { type Task, taskOf } from "../task.ts";
import { type Chase, driverOf, sideName } from "./chase.ts";
import { drivingOf } from "./options.ts";
import { and, ended, newRound, type Told } from "./round.ts";

export const TAIL_RESULTS = ["unseen", "noticed", "lost"] as const;

export type TailResult = (typeof TAIL_RESULTS)[number];

export function tailTask(chase: Chase, campaign: BondCampaign): Task | undefined {
  return drivingOf(chase, "pursuer", campaign)?.task({ label: "Tail", ease: campaign.pack.tailing.ease });
}

function tryTail(task: Task, quarry: Agent, follower: Judge, followed: Judge, pack: BondPack): TailResult {
  const quality = follower("action", task);
  const ease = quality === "failure" ? easeToResist(quality, pack) : quality * pack.tailing.noticePerQuality;
  if (followed("answer", taskOf(quarry, "Sixth Sense", { ease }, pack)) !== "failure") return "noticed";
  return quality === "failure" ? "lost" : "unseen";
}

/** Nothing, unless this seat knows both drivers. */
export function tailOdds(chase: Chase, campaign: BondCampaign): [TailResult, Chance][] | undefined {
  const [task, quarry] = [tailTask(chase, campaign), driverOf(chase.quarry, campaign)];
  if (!task || !quarry) return undefined;
  const odds = oddsOf((ask) => tryTail(task, quarry, judgeBy(ask), judgeBy(ask), campaign.pack));
  return TAIL_RESULTS.map((result) => [result, chanceOf(odds, (value) => value === result)]);
}

/** One stretch of a tail. The quarry's Sixth Sense is always rolled in secret. */
export function tailed(chase: Chase, take: Take): Told {
  const { campaign } = take;
  const [follower, quarry] = [driverOf(chase.pursuer, campaign), driverOf(chase.quarry, campaign)];
  const task = tailTask(chase, campaign);
  if (!follower || !quarry || !task) throw new Error("A tail goes on only while both sides can drive.");
  const own = take.judge(follower, { aimedAt: quarry });
  const result = tryTail(task, quarry, own, take.judge(quarry, { secret: {} }), campaign.pack);
  const [who, whom] = [sideName(chase.pursuer), sideName(chase.quarry)];
  if (result === "unseen") return { chase, told: [`${who} follows ${whom}, unseen.`] };
  if (result === "lost") return and({ chase, told: [`${who} loses the trail.`] }, ended(chase, "escaped"));
  return { chase: newRound(chase, campaign.pack), told: [`${whom} spots ${who} behind, and the chase is on.`] };
}
