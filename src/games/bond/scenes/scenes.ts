import { casinoCommands } from "../casino/commands.ts";
import { casinoRule } from "../casino/table.ts";
import { attackCommands } from "../chase/attacks.ts";
import { chaseCommands } from "../chase/commands.ts";
import { stagingCommands } from "../chase/staging.ts";
import { chaseRule } from "../chase/view.ts";
import { peopleCommands } from "../people/commands.ts";
import { encounterRule } from "../people/encounter.ts";

export const sceneCommands = {
  ...stagingCommands,
  ...chaseCommands,
  ...attackCommands,
  ...peopleCommands,
  ...casinoCommands,
};

export const sceneRules = { chase: chaseRule, encounter: encounterRule, casino: casinoRule };
