import { entryOf } from "../../../rules/names.ts";
import type { Modifier } from "../ease.ts";
import type { BondPack } from "../pack.ts";
import type { BondCampaign } from "../scenes/cast.ts";
import { taskOf } from "../task.ts";
import { type Chase, driverOf, type Manoeuvre, type Role, rangeName, rivalOf } from "./chase.ts";
import { type Driving, isTooSlow, type Run, runOf } from "./manoeuvre.ts";
import { type Handling, handlingOf } from "./vehicle.ts";

export const MANOEUVRES_OF = {
  pursuer: ["pursue", "force"],
  quarry: ["flee", "force", "quick-turn", "double-back", "trick"],
} as const satisfies Record<Role, readonly Manoeuvre[]>;

function conditionsOn(chase: Chase, role: Role, handling: Handling, { chaseConditions }: BondPack): Modifier[] {
  const { shared, own } = chaseConditions;
  const modifiers = [...chase.conditions, ...chase[role].conditions].map((label) => {
    const { ease = 0, dark } = entryOf(shared, label) ?? entryOf(own, label) ?? {};
    return { label, steps: dark && handling.seesInTheDark ? 0 : ease };
  });
  return [...modifiers, { label: "Hindered", steps: chase[role].hindered }];
}

/** Nothing, if this seat may not know the driver's figures. */
export function drivingOf(chase: Chase, role: Role, campaign: BondCampaign): Driving | undefined {
  const { pack } = campaign;
  const driver = driverOf(chase[role], campaign);
  const [handling, rival] = [handlingOf(chase[role], pack), handlingOf(chase[rivalOf(role)], pack)];
  if (!driver || !handling || !rival) return undefined;
  return {
    task: (conditions) => taskOf(driver, handling.kind.skill, conditions, pack),
    modifiers: conditionsOn(chase, role, handling, pack),
    handling,
    rival,
    pack,
  };
}

export function lowestBid({ pursuer, quarry }: Chase): number {
  return Math.min(pursuer.bid, quarry.bid);
}

export function lowestBidder({ pursuer, quarry }: Chase): Role {
  return quarry.bid < pursuer.bid ? "quarry" : "pursuer";
}

/** The bid at which a side manoeuvres. */
export function bidFor(chase: Chase, role: Role, pack: BondPack): number {
  return pack.bidding.ownBid ? chase[role].bid : lowestBid(chase);
}

/** What a side might do now. A challenge leaves the pursuer only its answers. */
export function manoeuvresFor({ challenge }: Chase, role: Role): readonly Manoeuvre[] {
  if (!challenge || role === "quarry") return MANOEUVRES_OF[role];
  return challenge.manoeuvre === "trick" ? ["trick"] : ["double-back", "force"];
}

/** Why a manoeuvre cannot be made, if it cannot. */
export function obstacleTo(manoeuvre: Manoeuvre, chase: Chase, role: Role, pack: BondPack): string | undefined {
  const { label, nearest, farthest } = pack.manoeuvres[manoeuvre];
  if (!manoeuvresFor(chase, role).includes(manoeuvre)) return `${label} is not open to the ${role} now`;
  if (chase.challenge && role === "pursuer") return undefined;
  if (chase.range < nearest) return `Needs ${rangeName(nearest, pack)} range or more`;
  if (chase.range > farthest) return `Needs ${rangeName(farthest, pack)} range${farthest > 1 ? " or less" : ""}`;
  const [own, rival] = [handlingOf(chase[role], pack), handlingOf(chase[rivalOf(role)], pack)];
  return own && rival && isTooSlow(manoeuvre, own, rival) ? "Too slow for the other side" : undefined;
}

export function openManoeuvres(chase: Chase, role: Role, pack: BondPack): Manoeuvre[] {
  return manoeuvresFor(chase, role).filter((manoeuvre) => !obstacleTo(manoeuvre, chase, role, pack));
}

/** A side that cannot pursue or flee may sit the round out. Any other must drive at the bid. */
export function mayHold(chase: Chase, role: Role, pack: BondPack): boolean {
  return obstacleTo(MANOEUVRES_OF[role][0], chase, role, pack) !== undefined;
}

export function runFor(chase: Chase, role: Role, manoeuvre: Manoeuvre, driving: Driving): Run {
  const isMatch = role === "pursuer" && manoeuvre === "double-back";
  return runOf(driving, manoeuvre, bidFor(chase, role, driving.pack), isMatch ? chase.challenge?.quality : undefined);
}
