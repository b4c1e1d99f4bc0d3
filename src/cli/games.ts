import { entryOf } from "../rules/names.ts";
import type { Guide } from "./questions.ts";
import type { Tasks } from "./tasks.ts";

/** Each game's part in the commands. A part is loaded when it is first needed. */
interface Parts {
  guide(): Promise<Guide>;
  tasks(): Promise<Tasks>;
}

const PARTS: Readonly<Record<string, Parts>> = {
  bond: {
    guide: () => import("./bond/guide.ts"),
    tasks: () => import("./bond/tasks.ts"),
  },
  "2300ad": {
    guide: () => import("./2300ad/guide.ts"),
    tasks: () => import("./2300ad/tasks.ts"),
  },
};

export function partsOf(game: string): Parts {
  const parts = entryOf(PARTS, game);
  if (!parts) throw new Error(`The game "${game}" has no part in the commands.`);
  return parts;
}
