import type { FunctionComponent } from "preact";

/** How Home presents a game, before any of its rules are loaded. Each game's folder exports one from `look.ts`. */
export interface Look {
  readonly genre: string;
  readonly pitch: string;
  /** It comes with more than one rules pack. */
  readonly hasPacks?: boolean;
  readonly Art: FunctionComponent;
}

const looks = import.meta.glob<Look>("../*/look.ts", { import: "look", eager: true });

export function lookOf(game: string): Look | undefined {
  return looks[`../${game}/look.ts`];
}
