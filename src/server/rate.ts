import { type Failure, refuse } from "../rules/problem.ts";

/** Allows so many a second, and up to a second's worth at once. */
export class Rate {
  #left: number;
  #at = performance.now();

  constructor(private readonly perSecond: number) {
    this.#left = perSecond;
  }

  take(): boolean {
    const now = performance.now();
    this.#left = Math.min(this.perSecond, this.#left + ((now - this.#at) * this.perSecond) / 1000);
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }

  get refusal(): Failure {
    return refuse("too-fast", `A seat can send at most ${this.perSecond} commands a second. Slow down.`);
  }
}
