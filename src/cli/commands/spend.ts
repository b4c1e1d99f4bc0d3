import type { Command } from "commander";
import { ok, unreadable } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { answer } from "../answer.ts";
import { idAt, playOnFiles } from "../file-table.ts";
import { each } from "../options.ts";
import { changeReply } from "../sheet-reply.ts";

interface Options {
  readonly with?: readonly string[];
  readonly language?: string;
}

export function declare(command: Command): void {
  command
    .description("Spends experience on one step. The first purchase begins play, and refuses a draft.")
    .argument("<file>", "a character file")
    .argument("<what...>", "a skill; in Bond also a characteristic, fame, or a Q Branch gadget or vehicle")
    .option("--with <modification>", "Bond: fit this to the vehicle; repeat it for more", each)
    .option("--language <name>", "2300AD: the language that a level of Linguistics brings")
    .action(
      answer(async (path: string, words: string[], { with: modifications, language }: Options) => {
        const spend = defined({ type: "spend", character: idAt(0), what: words.join(" "), modifications, language });
        const played = await playOnFiles([path], () => ok(spend));
        if (played.ok) return ok(changeReply(played.value));
        const foreign = played.problems.find((problem) => problem.code === "unknown-key" && !("file" in problem));
        if (!foreign) return played;
        return unreadable(
          "usage",
          `--${foreign.path[0] === "language" ? "language" : "with"} is no option for this game.`,
        );
      }),
    );
}
