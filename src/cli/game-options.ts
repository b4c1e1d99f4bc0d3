import { type Command, InvalidArgumentError, Option } from "commander";
import { GAMES } from "../games/games.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import type { Flag, GameFlags, Wish } from "./flags.ts";
import { partsOf } from "./games.ts";

type Name = keyof GameFlags;

/** A game's option, with its key in the game and its name among commander's options. */
interface Offered extends Flag {
  readonly game: string;
  readonly title: string;
  readonly key: string;
  readonly attribute: string;
}

const offers: Partial<Record<Name, Offered[]>> = {};

function offeredFor(command: Name): Offered[] {
  offers[command] ??= Object.entries(GAMES).flatMap(([game, { title }]) =>
    Object.entries(partsOf(game).flags[command]).map(([key, flag]) => {
      return { game, title, key, attribute: new Option(flag.usage).attributeName(), ...flag };
    }),
  );
  return offers[command];
}

/** Adds every game's options, under its title. They are kept as typed, until `wishFor` knows the game. */
export function gameOptions(command: Command, name: Name): Command {
  const offered = offeredFor(name);
  for (const flag of offered) {
    const alike = offered.filter(({ attribute }) => attribute === flag.attribute);
    if (alike[0] !== flag) continue;
    const option =
      alike.length === 1
        ? new Option(flag.usage, flag.help).helpGroup(`${flag.title}:`)
        : new Option(flag.usage, alike.map(({ title, help }) => `${title}: ${help}`).join("\n"));
    if (option.required) option.argParser((typed, earlier: string[] = []) => [...earlier, typed]);
    command.addOption(option);
  }
  return command;
}

/** The games' options that were typed, whichever game they are for. */
export function givenFlags(command: Name, options: object): Offered[] {
  return offeredFor(command).filter(({ attribute }) => attribute in options);
}

export function flagName({ usage }: Flag): string {
  return usage.replace(/ .*/, "");
}

/** One game's options, by its own keys. An option of another game is an error, and is never passed over. */
export function wishFor(game: string, command: Name, options: object): Result<Wish> {
  const given = givenFlags(command, options);
  const wish: Record<string, unknown> = {};
  for (const [attribute, typed] of Object.entries(options)) {
    const alike = given.filter((flag) => flag.attribute === attribute);
    const own = alike.find((flag) => flag.game === game);
    if (!own && alike[0]) return unreadable("usage", `${flagName(alike[0])} is no option for ${game}.`);
    if (!own) continue;
    try {
      wish[own.key] = own.read(typed);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      return unreadable("usage", `Option '${own.usage}' argument '${typed.at(-1)}' is invalid. ${error.message}`);
    }
  }
  return ok(wish);
}
