/** One figure, beside its goal. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly peer?: string;
  readonly goal?: string;
  /** Left out when there is no goal. */
  readonly met?: boolean;
}

/** What each file in `suites/` exports by default. */
export type Suite = () => Promise<Row[]>;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The median milliseconds of each piece of work. They take turns, so that a busy moment costs them all alike. */
export async function timeEach(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      await work();
      times[index]?.push(performance.now() - start);
    }
  }
  return times.map(median);
}

export function ms(value: number): string {
  return `${Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 })} ms`;
}

export function perSecond(value: number): string {
  return `${Number(value.toPrecision(3)).toLocaleString("en")} a second`;
}
