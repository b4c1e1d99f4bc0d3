import type { Command } from "commander";
import { ok } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { type FileTable, idAt, playOnFiles } from "../file-table.ts";
import { gameOptions, wishFor } from "../game-options.ts";
import { changeReply } from "../sheet-reply.ts";

export function declare(command: Command): void {
  command
    .description("Spends experience on one step. The first purchase begins play, and refuses a draft.")
    .argument("<file>", "a character file")
    .argument("<what...>", "a skill, or anything else that the rules sell for experience");
  gameOptions(command, "spend").action(
    answer(async (path: string, words: string[], options: object) => {
      function commandFor({ game }: FileTable) {
        const wish = wishFor(game.id, "spend", options);
        return wish.ok ? ok({ ...wish.value, type: "spend", character: idAt(0), what: words.join(" ") }) : wish;
      }
      const played = await playOnFiles([path], commandFor);
      return played.ok ? ok(changeReply(played.value)) : played;
    }),
  );
}
