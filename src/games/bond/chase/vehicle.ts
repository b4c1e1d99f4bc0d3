import { entryOf } from "../../../rules/names.ts";
import type { Modifier } from "../ease.ts";
import type { Modification } from "../gear.ts";
import type { BondPack } from "../pack.ts";
import type { Wound } from "../terms.ts";
import type { Side } from "./chase.ts";

const DAMAGE_NAMES: Readonly<Record<Wound, string>> = {
  none: "Undamaged",
  light: "Light damage",
  medium: "Medium damage",
  heavy: "Heavy damage",
  incapacitated: "Crippled",
  killed: "Wrecked",
};

const INJURY_NAMES: Readonly<Record<Wound, string>> = {
  none: "Unhurt",
  light: "Lightly hurt",
  medium: "Hurt",
  heavy: "Badly hurt",
  incapacitated: "Lame",
  killed: "Down",
};

/** A machine is damaged, and a mount is hurt. */
export function damageName(damage: Wound, vehicle: string, pack: BondPack): string {
  return (kindOf(vehicle, pack)?.machine ? DAMAGE_NAMES : INJURY_NAMES)[damage];
}

export type VehicleKind = BondPack["garage"]["kinds"][string];

/** A vehicle as its modifications and its damage leave it. */
export interface Handling {
  readonly kind: VehicleKind;
  /** On its manoeuvres, and on its safety rolls. */
  readonly modifiers: readonly Modifier[];
  readonly safety: readonly Modifier[];
  readonly redline: number;
  readonly cruise: number;
  readonly top: number;
  readonly force: number;
  readonly armour: number;
  readonly seesInTheDark: boolean;
}

export interface Ride {
  readonly vehicle: string;
  readonly modifications: readonly string[];
  readonly damage: Wound;
}

export function fittingsOf({ modifications }: Ride, pack: BondPack): (Modification & { readonly name: string })[] {
  return modifications.flatMap((name) => {
    const fitting = entryOf(pack.modifications.list, name);
    return fitting ? { ...fitting, name } : [];
  });
}

export function kindOf(vehicle: string, { garage }: BondPack): VehicleKind | undefined {
  return entryOf(garage.kinds, entryOf(garage.vehicles, vehicle)?.kind ?? "");
}

/** Nothing, for a vehicle that the rules no longer have. */
export function handlingOf(ride: Ride, pack: BondPack): Handling | undefined {
  const { vehicle, damage } = ride;
  const [stock, kind] = [entryOf(pack.garage.vehicles, vehicle), kindOf(vehicle, pack)];
  if (!stock || !kind) return undefined;
  const fittings = fittingsOf(ride, pack);
  const added = (figure: "redline" | "speed" | "force" | "armour"): number =>
    fittings.reduce((all, fitting) => all + (fitting[figure] ?? 0), 0);
  const listed = (figure: "ease" | "safety"): Modifier[] =>
    fittings.map((fitting) => ({ label: fitting.name, steps: fitting[figure] ?? 0 }));
  const harm = entryOf(pack.mishaps.damage, damage) ?? { ease: 0, speedPercent: damage === "killed" ? 0 : 100 };
  const speed = (mph: number): number => (Math.max(0, mph + added("speed")) * harm.speedPercent) / 100;
  return {
    kind,
    modifiers: [{ label: vehicle, steps: stock.ease }, ...listed("ease"), { label: "Damage", steps: harm.ease }],
    safety: listed("safety"),
    redline: Math.max(0, stock.redline + added("redline")),
    cruise: speed(stock.cruise),
    top: speed(stock.top),
    force: stock.force + added("force"),
    armour: added("armour"),
    seesInTheDark: fittings.some(({ night }) => night),
  };
}

/** Smoke, oil and the like, with the uses that each has left in this chase. */
export function hindrancesOf(side: Side, pack: BondPack): { name: string; hinder: number; left: number }[] {
  return fittingsOf(side, pack).flatMap(({ name, hinder, uses = Number.POSITIVE_INFINITY }) =>
    hinder ? { name, hinder, left: uses - (entryOf(side.used, name) ?? 0) } : [],
  );
}
