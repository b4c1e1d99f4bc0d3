import type { Fights } from "./fights.ts";
import type { GameFlags } from "./flags.ts";
import type { Guide } from "./questions.ts";
import type { Tasks } from "./tasks.ts";

/** A game's part in the commands, which its folder exports as `parts`, from `parts.ts`. Each is loaded on demand. */
export interface Parts {
  readonly flags: GameFlags;
  guide(): Promise<Guide>;
  tasks(): Promise<Tasks>;
  fights(): Promise<Fights>;
}

const PARTS = import.meta.glob<Parts>("./*/parts.ts", { eager: true, import: "parts" });

export function partsOf(game: string): Parts {
  const parts = PARTS[`./${game}/parts.ts`];
  if (!parts) throw new Error(`The game "${game}" has no part in the commands.`);
  return parts;
}
