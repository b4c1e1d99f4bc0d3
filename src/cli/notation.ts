import type { Command } from "commander";
import type { Notation } from "../dice/expression.ts";
import { parse } from "../dice/parse.ts";
import type { DiceError } from "../dice/refusal.ts";
import { orRefusal } from "../rules/notation.ts";
import { type Result, unreadable } from "../rules/problem.ts";

/** Takes notation as the argument, even if it begins with a minus. */
export function notationArgument(command: Command): Command {
  return command.argument("<notation...>", "quote it if it has * ! < > # or brackets").allowUnknownOption();
}

/** Reads notation that a shell may have split at its spaces. A refusal has a caret under the fault. */
export function readNotation(words: readonly string[]): Result<Notation> {
  const option = words.find((word) => /^-(-\D|[a-ce-z]$)/i.test(word));
  if (option) return unreadable("usage", `Unknown option '${option}'. See --help.`);
  return orRefusal(() => parse(words.join(" ")), pointed);
}

function pointed(error: DiceError): string {
  return error.notation.trim() ? `${error.message}\n${error.pointer().replace(/^/gm, "  ")}` : error.message;
}
