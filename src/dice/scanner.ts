import { DiceError, type RefusalCode } from "./refusal.ts";

/** What phones and word processors type for our signs. */
const SIGNS: Readonly<Record<string, string>> = {
  "−": "-",
  "–": "-",
  "—": "-",
  "‐": "-",
  "‑": "-",
  "×": "*",
  "✕": "*",
  "✖": "*",
  "·": "*",
  "⋅": "*",
  "∗": "*",
  "÷": "/",
};

/** Lower case and plain signs. One character stands for one, so that places in the text hold. */
function plain(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return plain(String.fromCharCode(code - 0xfee0));
  if (code >= 65 && code <= 90) return String.fromCharCode(code + 32);
  return SIGNS[character] ?? (/\s|\u200b|\ufe0f/.test(character) ? " " : character);
}

/** A place in some notation. */
export class Scanner {
  at = 0;
  /** The text as it is read. */
  readonly plain: string;

  constructor(readonly text: string) {
    this.plain = isPlain(text) ? text : text.replace(/[^ -@[-~]/g, plain);
  }

  /** The next character, or nothing at the end. */
  peek(ahead = 0): string {
    const at = this.at + ahead;
    return at < this.plain.length ? this.plain.charAt(at) : "";
  }

  /** The next character that is not a space, which it moves up to. */
  next(): string {
    while (this.peek() === " ") this.at++;
    return this.peek();
  }

  take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    return true;
  }

  /** What a sticky pattern matches here, without moving. */
  sees(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.plain)?.[0];
  }

  /** The whole number that is here, if there is one. */
  number(): number | undefined {
    const { plain, at: start } = this;
    let value = 0;
    for (; this.at < plain.length; this.at++) {
      const digit = plain.charCodeAt(this.at) - 48;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (this.at === start) return undefined;
    if (value > Number.MAX_SAFE_INTEGER) this.refuse("limit", "That number is too large to count exactly.", start);
    return value;
  }

  /** The text from `start` up to here, as it was typed. */
  since(start: number): string {
    return this.text.slice(start, this.at).trim();
  }

  refuse(code: RefusalCode, message: string, start = this.at, end = Math.max(this.at, start + 1)): never {
    throw new DiceError(code, message, this.text, start, end);
  }
}

function isPlain(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 32 || code > 126 || (code >= 65 && code <= 90)) return false;
  }
  return true;
}

export function isDigit(character: string): boolean {
  const code = character === "" ? 0 : character.charCodeAt(0);
  return code >= 48 && code <= 57;
}
