import type { Game } from "../rules/game.ts";
import { findName } from "../rules/names.ts";
import { ok, type Result } from "../rules/problem.ts";

/** What can be said of a game before its rules are loaded. */
export interface Listing {
  readonly title: string;
  readonly aliases: readonly string[];
  /** What it calls its game master, a player's character and a mission. */
  readonly words: { readonly gm: string; readonly character: string; readonly mission: string };
  load(): Promise<{ readonly game: Game }>;
}

export const GAMES: Readonly<Record<string, Listing>> = {
  bond: {
    title: "James Bond 007",
    aliases: ["James Bond", "James Bond 007", "007"],
    words: { gm: "GM", character: "agent", mission: "mission" },
    load: () => import("./bond/game.ts"),
  },
  "2300ad": {
    title: "2300AD",
    aliases: ["2300"],
    words: { gm: "Director", character: "hero", mission: "adventure" },
    load: () => import("./2300ad/game.ts"),
  },
};

export async function loadGame(name: string): Promise<Result<Game>> {
  const found = findName(name, GAMES, "game", ["game"]);
  if (!found.ok) return found;
  const listing = GAMES[found.value];
  if (!listing) throw new Error(`The game "${found.value}" is not listed.`);
  return ok((await listing.load()).game);
}
