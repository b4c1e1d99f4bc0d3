import type { Command } from "commander";
import type { Chance } from "../../dice/chance.ts";
import type { Notation } from "../../dice/expression.ts";
import { percentOf, rounded } from "../../dice/odds/caveat.ts";
import type { Distribution } from "../../dice/odds/distribution.ts";
import { exactOdds, sampledOdds } from "../../dice/odds/odds.ts";
import { expressionOf } from "../../dice/reading.ts";
import { orRefusal } from "../../rules/notation.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { answer, type Reply } from "../answer.ts";
import { exactly, headingOf, histogramOf } from "../histogram.ts";
import { table } from "../layout.ts";
import { notationArgument, readNotation } from "../notation.ts";
import { type DiceOptions, randomFor, seedOption, wholeNumber } from "../options.ts";

interface Options extends DiceOptions {
  readonly against?: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly sample?: true;
}

interface Counted {
  readonly notation: Notation;
  readonly odds: Distribution;
}

export function declare(command: Command): void {
  const total = wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  notationArgument(command)
    .description("Draws the exact odds of dice notation. It rolls nothing.")
    .option("--at-least <total>", "the chance of this total or more", total)
    .option("--at-most <total>", "the chance of this total or less", total)
    .option("--against <notation>", "the chances of beating another roll")
    .option("--sample", "estimate from many rolls, when exact odds would take too long");
  seedOption(command).action(answer(odds));
}

function odds(words: string[], options: Options): Result<Reply> {
  const random = randomFor(options);
  function counted(typed: readonly string[]): Result<Counted> {
    const read = readNotation(typed);
    if (!read.ok) return read;
    const notation = read.value;
    return orRefusal(
      () => ({ notation, odds: options.sample ? sampledOdds(notation, random) : exactOdds(notation) }),
      ({ code, message }) => (code === "too-costly" ? `${message} Use fewer dice, or add --sample.` : message),
    );
  }
  const first = counted(words);
  if (!first.ok) return first;
  const second = options.against === undefined ? ok(undefined) : counted([options.against]);
  return second.ok ? ok(replyOf(first.value, second.value, options)) : second;
}

function replyOf({ notation, odds }: Counted, rival: Counted | undefined, options: Options): Reply {
  const atLeast = options.atLeast === undefined ? undefined : odds.atLeast(options.atLeast);
  const atMost = options.atMost === undefined ? undefined : odds.atMost(options.atMost);
  const against = rival && odds.against(rival.odds);
  function text(): string {
    const other = rival ? `${expressionOf(rival.notation)} (mean ${rounded(rival.odds.mean)})` : "";
    const asked: [string, Chance | undefined][] = [
      [`At least ${options.atLeast}`, atLeast],
      [`At most ${options.atMost}`, atMost],
      [`Higher than ${other}`, against?.higher],
      ["Equal", against?.equal],
      ["Lower", against?.lower],
    ];
    const answers = asked.flatMap(([name, chance]) =>
      chance ? [[name, percentOf(chance, [odds], 2), exactly(chance, odds)]] : [],
    );
    return [headingOf(notation, odds), histogramOf(odds), table(answers, { align: "lr" })].filter(Boolean).join("\n\n");
  }
  // Writing out every chance can take longer than counting them, so it waits for `--json`.
  return { json: { toJSON: () => ({ ...odds.toJSON(), atLeast, atMost, against }) }, text };
}
