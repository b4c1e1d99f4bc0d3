const PROBE_LIMIT = 1n << 128n;

/** An exact probability. It stays unreduced until it is shown. */
export class Chance {
  constructor(
    readonly ways: bigint,
    readonly outOf: bigint,
    /** A small number that every prime of `outOf` divides, if one is known. It makes huge fractions quick to reduce. */
    private readonly base?: bigint,
  ) {}

  plus(other: Chance): Chance {
    return this.outOf === other.outOf
      ? new Chance(this.ways + other.ways, this.outOf)
      : new Chance(this.ways * other.outOf + other.ways * this.outOf, this.outOf * other.outOf);
  }

  times(other: Chance): Chance {
    return new Chance(this.ways * other.ways, this.outOf * other.outOf);
  }

  /** The chance that it does not happen. */
  not(): Chance {
    return new Chance(this.outOf - this.ways, this.outOf, this.base);
  }

  /** In lowest terms: `3/50`, `0/1`, `1/1`. */
  toString(): string {
    let { ways, outOf } = this;
    if (ways === 0n) return "0/1";
    // Whatever the two still share is made of the primes of the last divisor.
    for (let probe = this.base ?? outOf; ; ) {
      const divisor = gcd(outOf, gcd(ways, probe));
      if (divisor === 1n) return `${ways}/${outOf}`;
      ways /= divisor;
      outOf /= divisor;
      probe = divisor < PROBE_LIMIT ? divisor * divisor : divisor;
    }
  }

  toJSON(): string {
    return this.toString();
  }

  valueOf(): number {
    return ratio(this.ways, this.outOf);
  }

  /** For people. Only what is impossible shows as 0%, and only what is certain as 100%. */
  percent(decimals = 1): string {
    const step = 10 ** -decimals;
    const shown = Number((this.valueOf() * 100).toFixed(decimals));
    if (shown === 0 && this.ways > 0n) return `<${step.toFixed(decimals)}%`;
    if (shown === 100 && this.ways < this.outOf) return `>${(100 - step).toFixed(decimals)}%`;
    return `${shown}%`;
  }
}

export const NEVER: Chance = new Chance(0n, 1n);
export const CERTAIN: Chance = new Chance(1n, 1n);

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** The nearest number to a fraction whose parts may be too large for numbers. */
export function ratio(top: bigint, bottom: bigint): number {
  const [above, below] = [Number(top), Number(bottom)];
  if (Number.isSafeInteger(above) && Number.isSafeInteger(below)) return above / below;
  const shift = 80 + 4 * (bottom.toString(16).length - top.toString(16).length);
  return (Number((top << BigInt(shift)) / bottom) / 2 ** 80) * 2 ** (80 - shift);
}
