import { closeSync, openSync, readSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { type Random, secureRandom, seededRandom } from "../dice/random.ts";

/** Reads an option that is a whole number. */
export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const text = typed.trim().replace("−", "-");
    const number = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    const bounds = most === Number.MAX_SAFE_INTEGER ? "of up to 15 digits" : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${bounds}.`);
  };
}

/** Reads an option that may have a half or a tenth in it: 4, 0.5, 0,5, 1/2 or ½. */
export function anyNumber(typed: string): number {
  const text = typed
    .trim()
    .replace("−", "-")
    .replace(",", ".")
    .replace(/^(½|1\/2)$/, "0.5");
  if (/^[+-]?(\d{1,9}(\.\d+)?|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number, such as 4 or 0.5.");
}

function faces(typed: string, earlier: readonly number[] = []): number[] {
  const parts = typed.trim().split(/\s*[,;\s]\s*/);
  if (parts.every((part) => /^-?\d{1,9}$/.test(part))) return [...earlier, ...parts.map(Number)];
  throw new InvalidArgumentError("Give the faces as whole numbers with commas between, such as 7,3,9.");
}

export interface DiceOptions {
  readonly seed?: number;
  readonly dice?: readonly number[];
}

export function seedOption(command: Command): Command {
  const seed = wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return command.option("--seed <n>", "give the same result every time", seed);
}

/** Adds `--seed` and `--dice`. */
export function diceOptions(command: Command): Command {
  return seedOption(command).option("--dice <faces>", "real dice, in the order that they are rolled: 7,3,9", faces);
}

/** The system's own cryptographic source. Node's takes longer to load than a roll takes in all. */
const KERNEL: Parameters<typeof secureRandom>[0] = {
  getRandomValues(words) {
    const device = openSync("/dev/urandom", "r");
    const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
    for (let read = 0; read < bytes.length; ) read += readSync(device, bytes.subarray(read));
    closeSync(device);
    return words;
  },
};

export function paperOption(command: Command): Command {
  return command.option("--paper <size>", "for a PDF: a4, the default, or letter", (typed) => {
    const size = typed.trim().toLowerCase();
    if (size === "a4" || size === "letter") return size;
    throw new InvalidArgumentError("Give a4 or letter.");
  });
}

export function randomFor({ seed }: DiceOptions): Random {
  return seed === undefined ? secureRandom(process.platform === "win32" ? crypto : KERNEL) : seededRandom(seed);
}
