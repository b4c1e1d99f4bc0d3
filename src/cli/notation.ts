import type { Notation } from "../dice/expression.ts";
import { parse } from "../dice/parse.ts";
import type { DiceError } from "../dice/refusal.ts";
import { orRefusal } from "../rules/notation.ts";
import type { Result } from "../rules/problem.ts";

/** Reads notation that a shell may have split at its spaces. A refusal has a caret under the fault. */
export function readNotation(words: readonly string[]): Result<Notation> {
  return orRefusal(() => parse(words.join(" ")), pointed);
}

function pointed(error: DiceError): string {
  return error.notation.trim() ? `${error.message}\n${error.pointer().replace(/^/gm, "  ")}` : error.message;
}
