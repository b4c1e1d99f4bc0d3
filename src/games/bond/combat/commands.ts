import { trackerCommands } from "../../../rules/fight/tracker.ts";
import { combat } from "./combat.ts";

export const combatCommands = { ...trackerCommands(combat) };
