import type { Notation } from "./dice/expression.ts";
import type { Distribution } from "./dice/odds/distribution.ts";
import { exactOdds, sampledOdds } from "./dice/odds/odds.ts";
import { parse } from "./dice/parse.ts";
import { type Random, secureRandom, seededRandom } from "./dice/random.ts";
import { readingOf, workingInText } from "./dice/reading.ts";
import { handOf, type Rolled, rollNotation } from "./dice/roll.ts";

export { Chance } from "./dice/chance.ts";
export type { Contest, Distribution, DistributionJson } from "./dice/odds/distribution.ts";
export { type Random, seededRandom } from "./dice/random.ts";
export { DiceError, type RefusalCode } from "./dice/refusal.ts";
export type { Die, Rolled } from "./dice/roll.ts";

export interface RollOptions {
  /** The same seed gives the same dice. */
  readonly seed?: number;
  /** Your own dice, such as one `seededRandom` stream for many rolls. */
  readonly random?: Random;
}

const secure = secureRandom();
const secureHand = handOf(secure);

/** A program rolls the same few notations again and again, so the latest are remembered. */
const remembered = new Map<string, Notation>();
const MOST_REMEMBERED = 200;

function read(text: string): Notation {
  const known = remembered.get(text);
  if (known) return known;
  const notation = parse(text);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(text, notation);
  return notation;
}

function randomOf({ seed, random }: RollOptions): Random {
  return random ?? (seed === undefined ? secure : seededRandom(seed));
}

/** Rolls notation such as `4d6kh3+2`. Throws a `DiceError` that says what is wrong with bad notation, and where. */
export function roll(notation: string, options?: RollOptions): Rolled {
  return rollNotation(read(notation), options ? handOf(randomOf(options)) : secureHand);
}

/** The exact odds of notation. Throws a `DiceError` whose code is `too-costly` if they would take too long. */
export function odds(notation: string): Distribution {
  return exactOdds(parse(notation));
}

/** Odds estimated from many rolls, for what is too costly to count. `sampled` says how many. */
export function sample(notation: string, options: RollOptions = {}): Distribution {
  return sampledOdds(parse(notation), randomOf(options));
}

/** How notation is read, in words: `4d6: reroll 1s until they stop`. Empty for plain dice and sums. */
export function reading(notation: string): string {
  return readingOf(parse(notation));
}

/** A roll with every die in its place: `[6, 4, (1), 3]+2`. */
export function working(rolled: Rolled): string {
  return workingInText(parse(rolled.notation), rolled);
}
