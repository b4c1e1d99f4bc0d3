import { easeText } from "../ease.ts";
import type { BondPack } from "../pack.ts";
import { type BondCampaign, isOut } from "../scenes/cast.ts";
import { appBid } from "./app-driver.ts";
import { type Chase, driverOf, isStunned, ROLES, type Role, rangeName, rivalOf, sideName, withSide } from "./chase.ts";
import { type Effect, unanswered } from "./effect.ts";
import { bidsOf } from "./manoeuvre.ts";
import { lowestBidder } from "./options.ts";
import { kindOf } from "./vehicle.ts";

/** A chase, and the sentences that tell how it came to stand so. */
export interface Told {
  readonly chase: Chase;
  readonly told: readonly string[];
}

export function and({ told }: Told, next: Told): Told {
  return { chase: next.chase, told: [...told, ...next.told] };
}

/** The pursuer's opening bid stands, and the quarry is to answer it. */
export function newRound(chase: Chase, pack: BondPack): Chase {
  const fresh = { bid: pack.bidding.opening, moved: false };
  const sides = { pursuer: { ...chase.pursuer, ...fresh }, quarry: { ...chase.quarry, ...fresh } };
  return { ...chase, ...sides, round: chase.round + 1, phase: "bid", turn: "quarry" };
}

/** With no bid, the side passes. That ends the bidding, as does a bid that cannot be undercut. */
export function afterBid(before: Chase, role: Role, bid: number | undefined, pack: BondPack): Told {
  const chase = bid === undefined ? before : withSide(before, role, { bid });
  const isOver = bid === undefined || bid === bidsOf(pack).at(-1);
  return {
    chase: isOver ? { ...chase, phase: "order", turn: lowestBidder(chase) } : { ...chase, turn: rivalOf(role) },
    told: [`${sideName(chase[role])} ${bid === undefined ? "passes" : `bids ${easeText(bid)}`}.`],
  };
}

export function ended(before: Chase, ending: "caught" | "escaped"): Told {
  const { challenge: _challenge, fire: _fire, ...chase } = before;
  const text = `${sideName(chase.quarry)} ${ending === "caught" ? "is caught" : "gets away"}.`;
  return { chase: { ...chase, phase: "ended", ending }, told: [text] };
}

/** A side's turn begins. Those who are stunned lose it, and the rest may shoot once the manoeuvre is made. */
export function turnTaken(chase: Chase, role: Role): Chase {
  const { crew, moved } = chase[role];
  if (moved) return withSide(chase, role, { hindered: 0 });
  const done = crew.filter(({ stunned }) => stunned > 0).map(({ character }) => character);
  const recovering = crew.map((rider) => ({ ...rider, stunned: Math.max(0, rider.stunned - 1) }));
  return { ...withSide(chase, role, { crew: recovering, moved: true, hindered: 0 }), fire: { side: role, done } };
}

/** A side has had its manoeuvre. An answer to a challenge counts as the pursuer's, if it had that still to make. */
export function afterMove(before: Chase, role: Role, effect: Effect, campaign: BondCampaign): Told {
  const { pack } = campaign;
  const { challenge: _met, ...rest } = before;
  const chase: Chase = { ...rest, range: effect.range, phase: "move" };
  const stop = stopped(chase, campaign);
  if (stop) return stop;
  if (effect.escaped) return ended(chase, "escaped");
  const told = effect.range === before.range ? [] : [`The range is ${rangeName(effect.range, pack)}.`];
  if (effect.challenge) return { chase: { ...chase, challenge: effect.challenge, turn: "pursuer" }, told };
  return { chase: chase[rivalOf(role)].moved ? newRound(chase, pack) : { ...chase, turn: rivalOf(role) }, told };
}

/** The end of the chase, if a side is wrecked or has lost its driver. A quarry that has stopped is caught, come what may. */
export function stopped(chase: Chase, campaign: BondCampaign): Told | undefined {
  const role = ROLES.findLast((side) => {
    const driver = driverOf(chase[side], campaign);
    return chase[side].damage === "killed" || !driver || isOut(driver) || !kindOf(chase[side].vehicle, campaign.pack);
  });
  if (!role) return undefined;
  const start = { chase, told: [`${sideName(chase[role])} can go no further.`] };
  return and(start, ended(chase, role === "quarry" ? "caught" : "escaped"));
}

/** The next thing that needs neither a person's choice nor a roll, if there is one. */
function unprompted(chase: Chase, campaign: BondCampaign): Told | undefined {
  const { phase, turn } = chase;
  const [{ auto }, stunned] = [chase[turn], isStunned(chase[turn])];
  if (phase === "bid" && (stunned || auto)) {
    return afterBid(chase, turn, stunned ? undefined : appBid(chase, turn, campaign), campaign.pack);
  }
  if (phase === "order" && (stunned || auto)) return { chase: { ...chase, phase: "move" }, told: [] };
  if (phase !== "move" || !stunned) return undefined;
  const start = { chase, told: [`${sideName(chase[turn])} is reeling, and makes no manoeuvre.`] };
  return and(start, afterMove(turnTaken(chase, turn), turn, unanswered(chase), campaign));
}

/** Carries on until somebody has to choose or roll. */
export function carriedOn(start: Told, campaign: BondCampaign): Told {
  const next = unprompted(start.chase, campaign);
  return next ? carriedOn(and(start, next), campaign) : start;
}
