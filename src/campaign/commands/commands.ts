import type { CommandOf, CommandRules } from "../../rules/command.ts";
import type { Game } from "../../rules/game.ts";
import { callCommands } from "./calls.ts";
import { characterCommands } from "./characters.ts";
import { houseRuleCommands } from "./house-rules.ts";
import { missionCommands } from "./missions.ts";
import { noteCommands } from "./notes.ts";
import { rollCommands } from "./roll.ts";
import { sceneCommands } from "./scenes.ts";
import { seatCommands } from "./seats.ts";
import { settingsCommands } from "./settings.ts";

function commandsOf(game: Game) {
  return {
    ...characterCommands(game),
    ...missionCommands(game),
    ...sceneCommands,
    ...noteCommands,
    ...houseRuleCommands(game),
    ...rollCommands,
    ...callCommands(game),
    ...seatCommands,
    ...settingsCommands(game),
  };
}

/** The commands that work in every game. */
export type CampaignCommand = CommandOf<ReturnType<typeof commandsOf>>;

const made = new WeakMap<Game, CommandRules>();

export function campaignCommands(game: Game): CommandRules {
  const commands = made.get(game) ?? commandsOf(game);
  made.set(game, commands);
  return commands;
}
