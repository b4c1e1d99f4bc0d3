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

/** A mean or a spread, for people. */
export function rounded(figure: number): string {
  return String(Number(figure.toFixed(2)) + 0);
}
