import type { Chance } from "../chance.ts";
import { grouped } from "../refusal.ts";
import type { Distribution } from "./distribution.ts";

/** In what way these odds fall short of exact and whole. Empty if they do not. */
export function caveatOf({ sampled, depth, beyond }: Distribution): string {
  if (sampled !== undefined) {
    // The widest 95% margin of a share of that many rolls.
    const margin = Number((98 / Math.sqrt(sampled)).toPrecision(1));
    return `Estimated from ${grouped(sampled)} rolls, not exact. A chance may be off by about ${margin} points.`;
  }
  if (depth === undefined) return "";
  return `Followed to ${depth} explosions. The chance of more is ${Number(beyond).toExponential(1)}.`;
}

/** A chance for people. One that rests on a sample is marked, since even its 0% is not certain. */
export function percentOf(chance: Chance, from: readonly Distribution[], decimals = 1): string {
  const isEstimate = from.some(({ sampled }) => sampled !== undefined);
  if (isEstimate) return `≈${chance.percent(decimals)}`;
  // What was never counted may still lie past the last explosion that was followed.
  const uncounted = chance.ways === 0n && from.find(({ depth }) => depth !== undefined)?.beyond;
  return (uncounted || chance).percent(decimals);
}

/** A mean or a spread, for people. */
export function rounded(figure: number): string {
  return String(Number(figure.toFixed(2)) + 0);
}
