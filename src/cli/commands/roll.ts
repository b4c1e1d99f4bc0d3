import type { Command } from "commander";
import type { Notation } from "../../dice/expression.ts";
import { dieInText, expressionOf, readingOf, workingInText } from "../../dice/reading.ts";
import type { Die, Rolled } from "../../dice/roll.ts";
import { isNotationReport, rolledFrom, throwNotation } from "../../rules/notation.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { withDice } from "../../rules/throws.ts";
import { answer, type Reply } from "../answer.ts";
import { notationArgument, readNotation } from "../notation.ts";
import { type DiceOptions, diceOptions, randomFor } from "../options.ts";
import { paint } from "../terminal.ts";

interface Options extends DiceOptions {
  readonly at?: string;
  readonly secret?: true;
}

export function declare(command: Command): void {
  diceOptions(notationArgument(command))
    .description('Rolls dice notation, such as 3d6, 4d6kh3+2 or "5d10>=8 # pick the lock", and shows every die.')
    .option("--at <link>", "roll at a live table, from the seat that this link opens")
    .option("--secret", "with --at: only you and the game master see it")
    .action(answer(roll));
}

async function roll(words: string[], options: Options): Promise<Result<Reply>> {
  const notation = readNotation(words);
  if (!notation.ok) return notation;
  const rolled =
    options.at === undefined ? here(notation.value, options) : await at(options.at, notation.value, options);
  return rolled.ok ? ok({ json: rolled.value, text: () => inText(notation.value, rolled.value) }) : rolled;
}

function here(notation: Notation, options: Options): Result<Rolled> {
  if (options.secret) return unreadable("usage", "A roll is only secret from a table. Give --at, with your link.");
  return withDice({ random: randomFor(options), typed: options.dice }, (dice) => throwNotation(notation, dice));
}

async function at(link: string, { text }: Notation, { seed, secret, dice }: Options): Promise<Result<Rolled>> {
  if (seed !== undefined) return unreadable("usage", "A live table rolls its own dice. Leave out --seed.");
  const { sendAt } = await import("../at-table.ts");
  const sent = await sendAt(link, { type: "roll", notation: text, secret }, dice);
  if (!sent.ok) return sent;
  const { report, thrown } = sent.value ?? {};
  if (isNotationReport(report)) return ok(rolledFrom(report, thrown));
  return unreadable("unreachable", "The table did not say how the dice fell. Read its log.");
}

function inText(notation: Notation, rolled: Rolled): string {
  const name = rolled.label ? `${rolled.label}: ` : "";
  const total = paint.bold(paint.accent(String(rolled.total)));
  const reading = readingOf(notation);
  const line = `${name}${expressionOf(notation)}  ${workingInText(notation, rolled, painted)} = ${total}`;
  return reading ? `${line}\n${paint.dim(reading)}` : line;
}

function painted(die: Die): string {
  const text = dieInText(die);
  if (!die.kept) return paint.dim(text);
  if (die.score !== undefined) return die.score > 0 ? paint.good(text) : paint.bad(text);
  return die.exploded ? paint.warn(text) : text;
}
