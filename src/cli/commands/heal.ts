import type { Command } from "commander";
import { ok } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { idAt, playOnFiles } from "../file-table.ts";
import { type DiceOptions, diceOptions, wholeNumber } from "../options.ts";
import { changeReply } from "../sheet-reply.ts";

interface Options extends DiceOptions {
  readonly days?: number;
  readonly hospital?: boolean;
}

export function declare(command: Command): void {
  command
    .description(
      "Heals a character: wholly, or as far as some days allow. It rolls for any scar that the rules call for.",
    )
    .argument("<file>", "a character file")
    .option("--days <n>", "days of rest; 0 is an hour", wholeNumber(0, 100_000))
    .option("--hospital", "those days are spent under medical care");
  diceOptions(command).action(
    answer(async (path: string, { days, hospital, ...dice }: Options) => {
      const played = await playOnFiles([path], () => ok({ type: "heal", target: idAt(0), days, hospital }), dice);
      return played.ok ? ok(changeReply(played.value)) : played;
    }),
  );
}
