import { Chance } from "../../dice/chance.ts";
import type { Band, Roll } from "../../rules/roll.ts";
import type { BondPack } from "./pack.ts";
import { QUALITIES, type Quality } from "./terms.ts";

/** A table's cells for Quality 1, 2, 3, 4 and Failure. */
export type PerQuality<T> = readonly [T, T, T, T, T];

export function forQuality<T>(cells: PerQuality<T>, quality: Quality): T {
  return quality === "failure" ? cells[4] : cells[(quality - 1) as 0 | 1 | 2 | 3];
}

export function qualityName(quality: Quality, pack: BondPack): string {
  return forQuality(pack.words.qualities, quality);
}

const known = new WeakMap<BondPack["quality"], Map<number, readonly Band<Quality>[]>>();

/** Always five bands, from Quality 1 to Failure. One that no roll reaches ends where the last did. */
export function qualityBands(successChance: number, { quality: rule }: BondPack): readonly Band<Quality>[] {
  const cache = known.get(rule) ?? new Map<number, readonly Band<Quality>[]>();
  const cached = cache.get(successChance);
  if (cached) return cached;
  const last = Math.max(0, Math.min(successChance, 99));
  const unit = Math.ceil(successChance / rule.share);
  const [first, second, third] = rule.multiples;
  const tops = [unit * first, unit * second, Math.min(unit * third, rule.goodUpTo), last];
  let upTo = 0;
  const bands = QUALITIES.map((value, index) => {
    upTo = value === "failure" ? 100 : Math.max(upTo, Math.min(tops[index] ?? last, last));
    return { upTo, value };
  });
  known.set(rule, cache.set(successChance, bands));
  return bands;
}

export function qualityRoll(label: string, successChance: number, pack: BondPack, hidden?: boolean): Roll<Quality> {
  const roll = { label, sides: 100, bands: qualityBands(successChance, pack) };
  return hidden ? { ...roll, hidden } : roll;
}

export type QualityOdds = Readonly<Record<Quality, Chance>>;

export function qualityOdds(successChance: number, pack: BondPack): QualityOdds {
  const bands = qualityBands(successChance, pack);
  const share = (index: number): Chance =>
    new Chance(BigInt((bands[index]?.upTo ?? 0) - (bands[index - 1]?.upTo ?? 0)), 100n);
  return { 1: share(0), 2: share(1), 3: share(2), 4: share(3), failure: share(4) };
}

/** Moves a result: up for Hero Points, and down, with steps below zero, for Survival Points. */
export function improved(quality: Quality, steps: number): Quality {
  const place = QUALITIES.indexOf(quality) - steps;
  return QUALITIES[Math.max(0, place)] ?? "failure";
}

/** How many Hero Points would make it Quality 1. */
export function stepsToBest(quality: Quality): number {
  return QUALITIES.indexOf(quality);
}

/** How many Survival Points would make it fail. */
export function stepsToFailure(quality: Quality): number {
  return QUALITIES.length - 1 - stepsToBest(quality);
}
