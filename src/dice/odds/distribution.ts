import { Chance, ratio } from "../chance.ts";
import type { Span } from "../expression.ts";
import { accumulate } from "./counts.ts";
import type { Tally } from "./plan.ts";

export interface Source {
  /** Every prime of the denominator divides this. */
  readonly base?: bigint | undefined;
  readonly cut?: { readonly depth: number; readonly rest: Span } | undefined;
  readonly sampled?: number;
}

export interface Contest {
  readonly higher: Chance;
  readonly equal: Chance;
  readonly lower: Chance;
}

export interface DistributionJson {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  readonly deviation: number;
  readonly odds: Readonly<Record<string, string>>;
  readonly beyond: string;
  readonly depth?: number | undefined;
  readonly sampled?: number | undefined;
}

/** The chance of every total of a roll. */
export class Distribution {
  /** Every total that can come up, in rising order. */
  readonly totals: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** Every roll with up to this many explosions is counted. Left out when nothing is cut short. */
  readonly depth: number | undefined;
  /** How many rolls these figures were estimated from. Left out when they are exact. */
  readonly sampled: number | undefined;
  readonly #tally: Tally;
  readonly #source: Source;
  /** The ways to make each total or less. */
  readonly #running: bigint[];
  readonly #counted: bigint;
  readonly #sum: bigint;

  constructor(tally: Tally, source: Source) {
    const { totals, ways } = tally;
    this.#tally = tally;
    this.#source = source;
    this.#running = ways.slice();
    accumulate(this.#running);
    this.#counted = this.#running.at(-1) ?? 1n;
    this.#sum = ways.reduce((sum, each, at) => sum + each * BigInt(totals[at] ?? 0), 0n);
    this.totals = totals;
    this.min = totals[0] ?? 0;
    this.max = totals.at(-1) ?? 0;
    this.mean = ratio(this.#sum, this.#counted);
    this.depth = source.cut?.depth;
    this.sampled = source.sampled;
  }

  /** The standard deviation. */
  get deviation(): number {
    const { totals, ways } = this.#tally;
    const squares = ways.reduce((sum, each, at) => sum + each * BigInt(totals[at] ?? 0) ** 2n, 0n);
    return Math.sqrt(ratio(squares * this.#counted - this.#sum ** 2n, this.#counted ** 2n));
  }

  /** The chance of the rolls that explode past `depth`, which no total includes. */
  get beyond(): Chance {
    return this.#chance(this.#tally.outOf - this.#counted);
  }

  exactly(total: number): Chance {
    const at = this.#countUpTo(total) - 1;
    return this.#chance(this.totals[at] === total ? (this.#tally.ways[at] ?? 0n) : 0n);
  }

  atLeast(total: number): Chance {
    const least = Math.ceil(total);
    const isRestAbove = (this.#source.cut?.rest.low ?? least) >= least;
    return this.#chance((isRestAbove ? this.#tally.outOf : this.#counted) - this.#waysUpTo(least - 1));
  }

  atMost(total: number): Chance {
    const isRestBelow = (this.#source.cut?.rest.high ?? total) <= total;
    return this.#chance(this.#waysUpTo(total) + (isRestBelow ? this.#tally.outOf - this.#counted : 0n));
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): Chance {
    return this.#chance(low > high ? 0n : this.#waysUpTo(high) - this.#waysUpTo(Math.ceil(low) - 1));
  }

  /** The lowest total that `percent` of rolls do not pass. 50 gives the median. */
  percentile(percent: number): number {
    if (!(percent >= 0 && percent <= 100)) throw new RangeError(`A percentile runs from 0 to 100, not ${percent}.`);
    const wanted = BigInt(Math.round(percent * 1e9)) * this.#tally.outOf;
    const at = firstWhere(this.totals.length, (index) => (this.#running[index] ?? 0n) * 100_000_000_000n >= wanted);
    return this.totals[at] ?? this.max;
  }

  /** How this roll compares with another, thrown separately. */
  against(other: Distribution): Contest {
    let [higher, equal] = [0n, 0n];
    for (const [at, total] of this.totals.entries()) {
      const ways = this.#tally.ways[at] ?? 0n;
      higher += ways * other.#waysUpTo(total - 1);
      equal += ways * other.exactly(total).ways;
    }
    const chance = (ways: bigint): Chance => new Chance(ways, this.#tally.outOf * other.#tally.outOf);
    return {
      higher: chance(higher),
      equal: chance(equal),
      lower: chance(this.#counted * other.#counted - higher - equal),
    };
  }

  toJSON(): DistributionJson {
    const { min, max, mean, deviation, depth, sampled } = this;
    const odds: Record<string, string> = {};
    for (const [at, total] of this.totals.entries()) odds[total] = String(this.#chance(this.#tally.ways[at] ?? 0n));
    return { min, max, mean, deviation, odds, beyond: String(this.beyond), depth, sampled };
  }

  #chance(ways: bigint): Chance {
    return new Chance(ways, this.#tally.outOf, this.#source.base);
  }

  #countUpTo(total: number): number {
    return firstWhere(this.totals.length, (at) => (this.totals[at] ?? 0) > total);
  }

  #waysUpTo(total: number): bigint {
    return this.#running[this.#countUpTo(total) - 1] ?? 0n;
  }
}

/** The first index for which something holds that then holds for all the rest, or else `length`. */
function firstWhere(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
