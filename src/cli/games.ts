import { entryOf } from "../rules/names.ts";
import type { Fights } from "./fights.ts";
import type { Guide } from "./questions.ts";
import type { Tasks } from "./tasks.ts";

/** Each game's part in the commands. A part is loaded when it is first needed. */
interface Parts {
  guide(): Promise<Guide>;
  tasks(): Promise<Tasks>;
  fights(): Promise<Fights>;
}

const PARTS: Readonly<Record<string, Parts>> = {
  bond: {
    guide: () => import("./bond/guide.ts"),
    tasks: () => import("./bond/tasks.ts"),
    fights: () => import("./bond/fights.ts"),
  },
  "2300ad": {
    guide: () => import("./2300ad/guide.ts"),
    tasks: () => import("./2300ad/tasks.ts"),
    fights: () => import("./2300ad/fights.ts"),
  },
};

export function partsOf(game: string): Parts {
  const parts = entryOf(PARTS, game);
  if (!parts) throw new Error(`The game "${game}" has no part in the commands.`);
  return parts;
}
