import { setTimeout as pause } from "node:timers/promises";
import { count } from "../../rules/words.ts";
import { MOST_CHARACTERS } from "./lines.ts";
import { post, type Receipt } from "./webhook.ts";

const MOST_WAITING = 200;
const RETRY_MS = [500, 5000, 30_000];
const LONGEST_PAUSE_MS = 3_600_000;

/** Takes lines to one webhook, in order and at Discord's pace. Those that gather meanwhile share a message. */
export class Courier {
  #waiting: string[] = [];
  #leftOut = 0;
  #isWorking = false;
  #isStopped = false;

  constructor(
    private readonly webhook: string,
    private readonly report: (receipt: Receipt) => void,
    /** What is left of a pause that Discord has asked for. */
    private firstPauseMs = 0,
  ) {}

  add(line: string): void {
    if (this.#waiting.push(line) > MOST_WAITING) {
      this.#waiting.shift();
      this.#leftOut++;
    }
    if (!this.#isWorking) void this.#work();
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    await rest(this.firstPauseMs);
    this.firstPauseMs = 0;
    while (this.#waiting.length > 0 && !this.#isStopped) {
      const leftOut = this.#leftOut;
      const note = leftOut > 0 ? [`*${count(leftOut, "earlier roll is", "earlier rolls are")} in the log only.*`] : [];
      const lines = this.#take(MOST_CHARACTERS - note.join().length - 1);
      const isPosted = await this.#deliver([...note, ...lines].join("\n"));
      this.#leftOut += isPosted ? -leftOut : lines.length;
    }
    this.#isWorking = false;
  }

  #take(room: number): string[] {
    let length = -1;
    const end = this.#waiting.findIndex((line) => {
      length += line.length + 1;
      return length > room;
    });
    return this.#waiting.splice(0, end < 0 ? MOST_WAITING : end);
  }

  async #deliver(content: string): Promise<boolean> {
    const retries = [...RETRY_MS];
    while (!this.#isStopped) {
      const receipt = await post(this.webhook, content);
      if (receipt.fate !== "busy" && !this.#isStopped) this.report(receipt);
      const retry = receipt.fate === "busy" ? 100 : receipt.fate === "down" ? retries.shift() : undefined;
      await rest(Math.max(receipt.pauseMs, retry ?? 0));
      if (retry === undefined) return receipt.fate === "posted";
    }
    return false;
  }
}

/** A pause never keeps a stopped server running. */
function rest(ms: number): Promise<void> {
  return pause(Math.min(ms, LONGEST_PAUSE_MS), undefined, { ref: false });
}
