import type { Parts } from "../games.ts";
import { FLAGS } from "./flags.ts";

export const parts: Parts = {
  flags: FLAGS,
  guide: () => import("./guide.ts"),
  tasks: () => import("./tasks.ts"),
  fights: () => import("./fights.ts"),
};
