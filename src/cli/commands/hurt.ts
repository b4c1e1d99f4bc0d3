import type { Command } from "commander";
import { ok } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { type HarmWish, ownOptions } from "../fights.ts";
import { type FileTable, idAt, playOnFiles } from "../file-table.ts";
import { partsOf } from "../games.ts";
import { type DiceOptions, diceOptions, wholeNumber } from "../options.ts";
import { changeReply } from "../sheet-reply.ts";

export function declare(command: Command): void {
  command.description("Adds harm to the wounds that a character carries.").argument("<file>", "a character file");
  diceOptions(command)
    .optionsGroup("Bond:")
    .option("--wound <level>", "stun, light, medium, heavy, incapacitated or killed")
    .option("--fall <feet>", "a fall from this height", wholeNumber(0, 1_000_000))
    .option("--blast <feet>", "a blast at this distance", wholeNumber(0, 1_000_000))
    .option("--class <letter>", "the blast's Damage Class; a grenade's by default")
    .optionsGroup("2300AD:")
    .option("--shock <n>", "points of Shock", wholeNumber(0, 1000))
    .option("--stun <n>", "points of Stun", wholeNumber(0, 1000))
    .action(
      answer(async (path: string, { seed, dice, ...wish }: DiceOptions & HarmWish) => {
        async function commandFor({ game }: FileTable) {
          const fights = await partsOf(game.id).fights();
          const own = ownOptions(wish, fights, game.id);
          const keys = own.ok ? fights.harm(wish) : own;
          return keys.ok ? ok({ ...keys.value, type: "hurt", target: idAt(0) }) : keys;
        }
        const played = await playOnFiles([path], commandFor, { seed, dice });
        return played.ok ? ok(changeReply(played.value)) : played;
      }),
    );
}
