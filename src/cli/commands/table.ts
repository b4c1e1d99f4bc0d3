import type { Command } from "commander";
import { WebSocket } from "ws";
import { inviteTo, isLoopback, newTable } from "../../client/by-link.ts";
import { GAMES } from "../../games/games.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { listed } from "../../rules/words.ts";
import { answer, type Reply } from "../answer.ts";

export function declare(command: Command): void {
  command
    .command("new")
    .summary("make a campaign, and print its game master's link")
    .argument("<game>", listed(Object.keys(GAMES), "or"))
    .requiredOption("--at <link>", "the owner's link, which serve prints")
    .option("--name <name>", "the campaign's name")
    .option("--rules <pack>", "a built-in rules pack")
    .action(answer(make));
  command
    .command("invite")
    .summary("seat a player, and print their link")
    .argument("<name>", "the player's name")
    .requiredOption("--at <link>", "the game master's link")
    .option("--screen", "a seat that only watches, for a television")
    .action(answer(invite));
}

async function make(
  game: string,
  { at, name, rules }: { at: string; name?: string; rules?: string },
): Promise<Result<Reply>> {
  const made = await newTable(at, { game, name, rules });
  return made.ok ? ok({ json: made.value, text: () => made.value.link }) : made;
}

async function invite(name: string, { at, screen }: { at: string; screen?: true }): Promise<Result<Reply>> {
  const made = await inviteTo(at, { name, role: screen && "screen" }, { WebSocket });
  if (!made.ok) return made;
  const { link } = made.value;
  const warning =
    'That link works on the server\'s own computer only. Choose "Invite players" in the app, or serve with --lan.';
  return ok({ json: made.value, text: () => link, messages: isLoopback(link) ? [warning] : [] });
}
