/** An exact probability. It stays unreduced until it is shown. */
export class Chance {
  constructor(
    readonly ways: bigint,
    readonly outOf: bigint,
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
    return new Chance(this.outOf - this.ways, this.outOf);
  }

  /** In lowest terms: `3/50`, `0/1`, `1/1`. */
  toString(): string {
    const divisor = gcd(this.ways, this.outOf);
    return `${this.ways / divisor}/${this.outOf / divisor}`;
  }

  toJSON(): string {
    return this.toString();
  }

  valueOf(): number {
    const outOf = Number(this.outOf);
    if (outOf !== Number.POSITIVE_INFINITY) return Number(this.ways) / outOf;
    return Number((this.ways << 1000n) / this.outOf) / 2 ** 1000;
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
