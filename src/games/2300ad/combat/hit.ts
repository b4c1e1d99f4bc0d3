import type { Ask, Roll } from "../../../rules/roll.ts";
import { type State, stateOf } from "../body.ts";
import { tenths } from "../pack/figures.ts";
import type { AdPack } from "../pack.ts";
import type { AdSheet } from "../sheet.ts";
import { LOCATIONS, type Location, partOf } from "./terms.ts";

/** What someone brings to a hit. */
export interface Frame {
  readonly consciousnessLevel: number;
  readonly lifeLevel: number;
  /** In tenths. */
  readonly armour: Readonly<Record<Location, number>>;
}

export interface Wounds {
  readonly shock: number;
  readonly stun: number;
}

/** What a hit came to. Its Shock and Stun are the victim's, afterwards. */
export interface Hit extends Wounds {
  readonly location: Location;
  readonly effect: "held" | "glancing" | "telling";
  readonly knockedDown: boolean;
}

/** What an attack brings to a hit. */
export interface Force {
  /** In tenths. */
  readonly dpv: number;
  readonly blunt: boolean;
  /** Left out in fast combat, where neither location nor effect is rolled. */
  readonly location?: Roll<Location>;
}

export function frameOf({ consciousnessLevel, lifeLevel, armour }: AdSheet): Frame {
  const best = (location: Location): number =>
    Math.max(0, ...armour.filter(({ covers }) => covers.includes(partOf(location))).map(({ av }) => tenths(av)));
  return {
    consciousnessLevel: consciousnessLevel.value,
    lifeLevel: lifeLevel.value,
    armour: byLocation(best),
  };
}

export function byLocation<T>(figure: (location: Location) => T): Record<Location, T> {
  return Object.fromEntries(LOCATIONS.map((location) => [location, figure(location)])) as Record<Location, T>;
}

export function stateWith({ shock, stun }: Wounds, frame: Frame): State {
  return stateOf(shock, stun, frame.consciousnessLevel, frame.lifeLevel);
}

export function locationRoll({ hitLocation: { faces } }: AdPack, hidden?: boolean): Roll<Location> {
  const bands = faces.map((value, index) => ({ upTo: index + 1, value }));
  return { label: "Hit location", sides: faces.length, bands, hidden };
}

export function landHit(force: Force, frame: Frame, wounds: Wounds, pack: AdPack, ask: Ask): Hit {
  const location = force.location ? ask(force.location) : pack.fastCombat.location;
  const net = force.dpv - frame.armour[location];
  const bands = [
    { upTo: net, value: true },
    { upTo: pack.hitEffect.sides, value: false },
  ];
  const hidden = force.location?.hidden;
  const tells = net > 0 && (!force.location || ask({ label: "Effect", sides: pack.hitEffect.sides, bands, hidden }));
  return hitAt(location, net, tells, force.blunt, frame, wounds, pack);
}

/** `net` is the DPV less the armour, in tenths. */
export function hitAt(
  location: Location,
  net: number,
  tells: boolean,
  blunt: boolean,
  frame: Frame,
  { shock, stun }: Wounds,
  { hitEffect: rule }: AdPack,
): Hit {
  if (net <= 0) return { location, effect: "held", knockedDown: false, shock, stun: stun + rule.heldStun };
  const part = partOf(location);
  const isLimb = part === "arms" || part === "legs";
  const isStun = blunt || (isLimb && !tells);
  let dealt = rule.glancing;
  if (tells && isLimb) dealt = rule.limb;
  else if (tells && part === "lower torso") dealt = Math.ceil((rule.torsoMultiple * net) / 10);
  else if (tells) dealt = Math.max(0, blunt ? frame.consciousnessLevel - stun : frame.lifeLevel - shock);
  return {
    location,
    effect: tells ? "telling" : "glancing",
    knockedDown: tells && isLimb,
    shock: isStun ? shock : shock + dealt,
    stun: isStun ? stun + dealt : stun,
  };
}
