import { useEffect, useState } from "preact/hooks";
import { loadGame } from "../../games/games.ts";
import type { Game } from "../../rules/game.ts";
import type { Choice } from "../parts/choice.tsx";

/** A game's built-in packs, the default first. None, until its rules have loaded. */
export function usePacks(name: string): Choice<string>[] {
  const [game, setGame] = useState<Game>();
  useEffect(() => void loadGame(name).then((loaded) => loaded.ok && setGame(loaded.value)), [name]);
  if (game?.id !== name) return [];
  return game.packNames.map((value) => ({ value, label: game.pack(value)?.title ?? value }));
}
