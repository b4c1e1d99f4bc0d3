import { oddsOf } from "../../../rules/odds.ts";
import { easeAfter } from "../ease.ts";
import type { BondCampaign } from "../scenes/cast.ts";
import { judgeBy } from "../scenes/judge.ts";
import { WOUNDS, type Wound } from "../terms.ts";
import type { Chase, Manoeuvre, Role } from "./chase.ts";
import { type Effect, effectOf } from "./effect.ts";
import { adviceOn, drive, mishapAt, runOf } from "./manoeuvre.ts";
import { drivingOf, lowestBid, MANOEUVRES_OF, openManoeuvres, runFor } from "./options.ts";

/** One step under the standing bid, or nothing to pass. */
export function appBid(chase: Chase, role: Role, campaign: BondCampaign): number | undefined {
  const { pack } = campaign;
  const driving = drivingOf(chase, role, campaign);
  const bid = easeAfter(lowestBid(chase), -1, pack);
  if (!driving || bid >= lowestBid(chase)) return undefined;
  const { success, mishap } = adviceOn(runOf(driving, MANOEUVRES_OF[role][0], bid));
  const isSound = success.ways * 100n >= success.outOf * BigInt(pack.appDriver.leastSuccess);
  const isSafe = mishap.ways * 100n <= mishap.outOf * BigInt(pack.appDriver.mostMishap);
  return isSound && isSafe ? bid : undefined;
}

// What things are worth to the quarry, in steps of range.
const ESCAPE = 10;
const CHALLENGE = 3;
const costOf = (mishap: Wound): number => WOUNDS.indexOf(mishap) * 2.5;

function worthToQuarry({ range, escaped, challenge }: Effect): number {
  return escaped ? ESCAPE : range + (challenge ? CHALLENGE : 0);
}

/** The manoeuvre whose results are best on average, or nothing if none is open. */
export function appManoeuvre(chase: Chase, role: Role, campaign: BondCampaign): Manoeuvre | undefined {
  const { pack } = campaign;
  const driving = drivingOf(chase, role, campaign);
  if (!driving) return undefined;
  const rated = openManoeuvres(chase, role, pack).map((manoeuvre) => {
    const run = runFor(chase, role, manoeuvre, driving);
    const { results, total } = oddsOf((ask) => {
      const { quality, mishap } = drive(run, judgeBy(ask));
      const effect = effectOf(chase, role, { manoeuvre, quality }, judgeBy(ask), campaign);
      const dealt = effect.forced ? costOf(mishapAt("force", run.bid, driving.rival, pack)) : 0;
      return worthToQuarry(effect) * (role === "quarry" ? 1 : -1) + dealt - (mishap ? costOf(run.severity) : 0);
    });
    const worth = results.reduce((all, { value, weight }) => all + value * Number(weight), 0) / Number(total);
    return { manoeuvre, worth };
  });
  return rated.sort((first, second) => second.worth - first.worth)[0]?.manoeuvre;
}
