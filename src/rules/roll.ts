import type { Random } from "../dice/random.ts";

/** The totals up to `upTo`, from where the last band ended, all of which mean the same. */
export interface Band<T> {
  readonly upTo: number;
  readonly value: T;
}

/** Dice that a rule calls for. */
export interface Call {
  /** What it is for: "Fire Combat", "Hit location". An amended action finds its old faces again by this. */
  readonly label: string;
  readonly sides: number;
  /** The lowest face, if it is not 1. Only notation has such dice: a Fate die runs from −1. */
  readonly first?: number;
  /** How many dice are added together. One if left out. */
  readonly count?: number;
  /** Players neither throw nor see these dice. */
  readonly hidden?: boolean;
}

/** Dice, and the few outcomes that they can have, in rising order. The last band takes every total that is left. */
export interface Roll<T> extends Call {
  readonly bands: readonly Band<T>[];
}

/** How a rule rolls. It sees only the outcome, so the same rule can be thrown for real or followed for its odds. */
export type Ask = <T>(roll: Roll<T>) => T;

export function outcomeAt<T>({ bands, label }: Roll<T>, total: number): T {
  const band = bands.find(({ upTo }) => total <= upTo) ?? bands.at(-1);
  if (!band) throw new Error(`The roll "${label}" has no outcomes.`);
  return band.value;
}

/** A roll whose outcome is its total. */
export function plainRoll(call: Call): Roll<number> {
  const { sides, count = 1 } = call;
  const totals = Array.from({ length: count * (sides - 1) + 1 }, (_, index) => count + index);
  return { ...call, bands: totals.map((total) => ({ upTo: total, value: total })) };
}

/** Throws dice and keeps no record, for simulations. */
export function askAtRandom(random: Random): Ask {
  return (roll) => {
    let total = 0;
    for (let left = roll.count ?? 1; left > 0; left--) total += random(roll.sides);
    return outcomeAt(roll, total);
  };
}
