import type { Sheet } from "../rules/character.ts";
import type { Kit } from "../rules/kit.ts";
import { entryOf } from "../rules/names.ts";
import type { Rules } from "./pack-file.ts";
import type { Block } from "./printed.ts";

interface Printer<K extends Kit = Kit> {
  printed(sheet: K["sheet"], pack: K["pack"]): Block[];
}

/** Each game's part in the formats. A part is loaded when it is first needed. */
interface Layouts {
  printer(): Promise<Printer>;
}

const LAYOUTS: Readonly<Record<string, Layouts>> = {
  bond: { printer: () => import("./bond/printed.ts") },
};

export function layoutsOf(game: string): Layouts {
  const layouts = entryOf(LAYOUTS, game);
  if (!layouts) throw new Error(`The game "${game}" has no layouts.`);
  return layouts;
}

export async function printedSheet({ game, pack }: Rules, sheet: Sheet): Promise<Block[]> {
  return (await layoutsOf(game.id).printer()).printed(sheet, pack);
}
