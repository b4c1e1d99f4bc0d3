import type { Command } from "commander";
import { combatant } from "../../rules/fight/fight.ts";
import { isCombatReport } from "../../rules/fight/report.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { answer, type Reply } from "../answer.ts";
import type { Aim } from "../fights.ts";
import { type FileTable, idAt, openTable, playOnFiles } from "../file-table.ts";
import { gameOptions, wishFor } from "../game-options.ts";
import { partsOf } from "../games.ts";
import { oddsBar, wrapped } from "../layout.ts";
import { type DiceOptions, diceOptions } from "../options.ts";
import { changeReply } from "../sheet-reply.ts";
import { paint } from "../terminal.ts";

interface Options extends DiceOptions {
  readonly weapon: string;
  readonly odds?: boolean;
}

export function declare(command: Command): void {
  command
    .description("Makes one attack, and puts any wound in the target's file. The attacker's file does not change.")
    .argument("<file>", "the attacker's character file")
    .argument("<target>", "the target's character file")
    .requiredOption("--weapon <name>", "any weapon in the rules, or unarmed")
    .option("--odds", "show the exact odds, and roll nothing");
  gameOptions(diceOptions(command), "attack").action(
    answer((file: string, target: string, options: Options) => attack([file, target], options)),
  );
}

async function aimOn({ game, campaign, files }: FileTable, options: Options): Promise<Result<Aim>> {
  const fights = await partsOf(game.id).fights();
  const own = wishFor(game.id, "attack", options);
  if (!own.ok) return own;
  const wish = { ...own.value, weapon: options.weapon };
  const [attacker, target] = files.map(({ character }) => combatant(character.id, character, fights.combat.fresh));
  return attacker && target ? fights.aim(attacker, target, wish, campaign) : unreadable("usage", "Name two files.");
}

async function attack(paths: readonly string[], options: Options): Promise<Result<Reply>> {
  if (options.odds) {
    const table = await openTable(paths);
    const aim = table.ok ? await aimOn(table.value, options) : table;
    return aim.ok ? ok({ json: aim.value.odds, text: () => oddsText(aim.value) }) : aim;
  }
  let aimed: Aim | undefined;
  async function commandFor(table: FileTable) {
    const aim = await aimOn(table, options);
    if (!aim.ok) return aim;
    aimed = aim.value;
    return ok({ ...aimed.keys, type: "attack", fighter: idAt(0), target: idAt(1) });
  }
  const played = await playOnFiles(paths, commandFor, options, 1);
  if (!played.ok) return played;
  const { action } = played.value;
  const told = action.secret?.report ?? action.report;
  const { hit, result, location } = isCombatReport(told) ? told : {};
  const dice = action.thrown?.map(({ label, faces }) => ({ label, faces })) ?? [];
  const change = changeReply(played.value, 1);
  const rolled = dice.map(({ label, faces }) => `${label} ${faces.join(" + ")}`).join(", ");
  return ok({
    json: { hit, result, location, dice, target: change.json },
    text: async () =>
      `${aimed && oddsText(aimed, result)}\n\n${rolled && `${paint.dim(`Rolled ${rolled}`)}\n`}${await change.text()}`,
  });
}

function oddsText({ working, shares }: Aim, result?: string): string {
  const possible = shares.filter(({ chance }) => chance.ways > 0n);
  const at = possible.findIndex(({ key }) => key === result);
  const landed = possible
    .slice(0, at + 1)
    .reduce((all, { chance }, place) => all + Number(chance) / (place === at ? 2 : 1), 0);
  return [...wrapped(working).map(paint.dim), "", oddsBar(possible, at < 0 ? undefined : landed)].join("\n");
}
