export const LIMITS = { characters: 1000, dice: 10_000, sides: 1_000_000, brackets: 32 } as const;

export type RefusalCode = "notation" | "ambiguous" | "endless" | "limit" | "zero-divisor" | "too-costly";

/** Why some notation cannot be rolled, or its odds cannot be counted. */
export class DiceError extends Error {
  override readonly name = "DiceError";

  constructor(
    readonly code: RefusalCode,
    /** What is wrong, and what to write instead. */
    message: string,
    readonly notation: string,
    /** The fault is `notation.slice(start, end)`. */
    readonly start = 0,
    readonly end = notation.length,
  ) {
    super(message);
  }

  /** Two lines: the notation around the fault, and carets under it. */
  pointer(width = 60): string {
    const from = this.notation.length <= width ? 0 : Math.max(0, this.start - Math.floor(width / 2));
    const lead = from > 0 ? "…" : "";
    const part = this.notation.slice(from, from + width).replace(/[\p{Cc}\s]/gu, " ");
    const carets = "^".repeat(Math.max(1, Math.min(this.end, from + width) - this.start));
    const trail = from + width < this.notation.length ? "…" : "";
    return `${lead}${part}${trail}\n${" ".repeat(lead.length + this.start - from)}${carets}`;
  }
}

/** The work's value, or its refusal as a value. */
export function attempt<T>(work: () => T): T | DiceError {
  try {
    return work();
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}

/** "10,000". `toLocaleString` would load locale data, which costs a command a fifth of its time. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}
