import type { BODY_PARTS } from "../pack/equipment.ts";

/** The names that combat is written in. */

export const RANGES = ["close", "effective", "long", "extreme"] as const;

export type Range = (typeof RANGES)[number];

export const RANGE_NAMES: Readonly<Record<Range, string>> = {
  close: "Close",
  effective: "Effective",
  long: "Long",
  extreme: "Extreme",
};

export const LOCATIONS = [
  "head",
  "chest",
  "lower torso",
  "right thigh",
  "left thigh",
  "right lower leg",
  "left lower leg",
  "right arm",
  "left arm",
] as const;

export type Location = (typeof LOCATIONS)[number];

export type BodyPart = (typeof BODY_PARTS)[number];

/** The part whose armour covers a location. */
export function partOf(location: Location): BodyPart {
  if (location === "head" || location === "chest" || location === "lower torso") return location;
  return location.endsWith("arm") ? "arms" : "legs";
}
