import type { CommandOf } from "../../rules/command.ts";
import { fightRule } from "../../rules/fight/setpiece.ts";
import type { Game } from "../../rules/game.ts";
import { calling } from "./calling.ts";
import { readChoices } from "./choices.ts";
import { combat } from "./combat/combat.ts";
import { combatCommands } from "./combat/commands.ts";
import { experienceCommands } from "./commands/experience.ts";
import { gearCommands } from "./commands/gear.ts";
import { overruleCommands } from "./commands/overrule.ts";
import { taskCommands } from "./commands/task.ts";
import { award, begin } from "./experience.ts";
import { finish } from "./generator/finish.ts";
import { guideTo } from "./guide.ts";
import type { AdKit } from "./kit.ts";
import { OPTIONS } from "./options.ts";
import { PACK, packSchema } from "./pack.ts";
import { apply, eventSchema, playSchema, UNPLAYED } from "./play.ts";
import { sheetOf } from "./sheet.ts";
import { summaryOf } from "./summary.ts";

const commands = { ...taskCommands, ...experienceCommands, ...gearCommands, ...overruleCommands, ...combatCommands };

export type AdCommand = CommandOf<typeof commands>;

export const game: Game<AdKit> = {
  id: "2300ad",
  options: OPTIONS,
  packNames: [PACK.id],
  pack: (name) => (name === PACK.id ? PACK : undefined),
  packSchema,
  guide: guideTo,
  read: readChoices,
  finish,
  sheet: sheetOf,
  summary: summaryOf,
  unplayed: UNPLAYED,
  playSchema,
  eventSchema,
  apply,
  begin,
  award,
  commands,
  calling,
  setpieces: { fight: fightRule(combat) },
};
