import { trackerCommands } from "../../../rules/fight/tracker.ts";
import { aim, declare, hinder, reload, resistPain } from "./actions.ts";
import { attack } from "./attack-command.ts";
import { firstAid, heal, hurt, setWound } from "./care.ts";
import { combat } from "./combat.ts";
import { draw } from "./draw.ts";

export const combatCommands = {
  ...trackerCommands(combat),
  attack,
  declare,
  aim,
  reload,
  draw,
  hinder,
  "resist-pain": resistPain,
  hurt,
  "set-wound": setWound,
  heal,
  "first-aid": firstAid,
};
