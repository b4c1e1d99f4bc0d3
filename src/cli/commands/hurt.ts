import type { Command } from "commander";
import { ok } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { type FileTable, idAt, playOnFiles } from "../file-table.ts";
import { gameOptions, wishFor } from "../game-options.ts";
import { partsOf } from "../games.ts";
import { type DiceOptions, diceOptions } from "../options.ts";
import { changeReply } from "../sheet-reply.ts";

export function declare(command: Command): void {
  command.description("Adds harm to the wounds that a character carries.").argument("<file>", "a character file");
  gameOptions(diceOptions(command), "hurt").action(
    answer(async (path: string, options: DiceOptions) => {
      async function commandFor({ game }: FileTable) {
        const fights = await partsOf(game.id).fights();
        const wish = wishFor(game.id, "hurt", options);
        const keys = wish.ok ? fights.harm(wish.value) : wish;
        return keys.ok ? ok({ ...keys.value, type: "hurt", target: idAt(0) }) : keys;
      }
      const played = await playOnFiles([path], commandFor, options);
      return played.ok ? ok(changeReply(played.value)) : played;
    }),
  );
}
