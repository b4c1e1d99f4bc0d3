import * as z from "zod/mini";

/** DPV and armour values are counted in tenths, which floats cannot be trusted to hold. */
export function tenths(value: number): number {
  return Math.round(value * 10);
}

export function grams(kg: number): number {
  return Math.round(kg * 1000);
}

/** The schema of a DPV or an armour value. */
export function inTenths(): z.ZodMiniNumber<number> {
  const isWhole = z.refine<number>((value) => tenths(value) / 10 === value, {
    error: "must be in whole tenths, such as 0.4",
  });
  return z.number().check(z.minimum(0), z.maximum(1000), isWhole);
}

export function inKg(): z.ZodMiniNumber<number> {
  return z.number().check(z.minimum(0), z.maximum(100_000));
}

export const MOST_MONEY = 1_000_000_000;
