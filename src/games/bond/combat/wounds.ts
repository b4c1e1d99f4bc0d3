import { rowFor } from "../pack/figures.ts";
import type { BondPack } from "../pack.ts";
import { type DamageClass, type Quality, WOUNDS, type Wound } from "../terms.ts";
import type { Harm } from "./terms.ts";

export function harmOf(quality: Quality, damageClass: DamageClass, pack: BondPack): Harm {
  return quality === "failure" ? "none" : (pack.damage.chart[damageClass][quality - 1] ?? "none");
}

/** The wound after one more. */
export function addedWound(had: Wound, takes: Harm, pack: BondPack): Wound {
  if (takes === "none" || takes === "stun" || had === "killed") return had;
  return had === "none" || takes === "killed" ? takes : pack.accumulation.had[had][takes];
}

/** Some levels worse, or better if below zero. A stun lies one level under a light wound. */
export function shiftedWound(harm: Harm, levels: number): Wound {
  return WOUNDS[Math.max(0, woundLevel(harm) + levels)] ?? "killed";
}

/** 0 for no wound, and 5 for death. */
export function woundLevel(harm: Harm): number {
  return harm === "stun" ? 0 : WOUNDS.indexOf(harm);
}

export function isDown(wound: Wound): wound is "incapacitated" | "killed" {
  return wound === "incapacitated" || wound === "killed";
}

export function isPainful(wound: Wound): wound is "light" | "medium" | "heavy" {
  return wound !== "none" && !isDown(wound);
}

export function blastHarm(damageClass: DamageClass, feet: number, { blasts }: BondPack): Harm {
  return blasts.chart[damageClass]?.[blasts.feet.findIndex((reach) => feet <= reach)] ?? "none";
}

export function fallHarm(feet: number, pack: BondPack): Wound {
  return rowFor(pack.falls.rows, feet).wound;
}
