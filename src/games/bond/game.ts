import type { CommandOf } from "../../rules/command.ts";
import { fightRule } from "../../rules/fight/setpiece.ts";
import type { Game } from "../../rules/game.ts";
import { entryOf } from "../../rules/names.ts";
import { calling } from "./calling.ts";
import { read } from "./choices.ts";
import { combat } from "./combat/combat.ts";
import { combatCommands } from "./combat/commands.ts";
import { fame, gear, heroPoints, issue, overrule, scar, spend } from "./commands/career.ts";
import { invent } from "./commands/invent.ts";
import { recognise } from "./commands/recognise.ts";
import { task } from "./commands/task.ts";
import { award, begin } from "./experience.ts";
import { finish } from "./generator/finish.ts";
import { guideTo } from "./guide.ts";
import type { BondKit } from "./kit.ts";
import { PACK_NAMES, PACKS, packSchema } from "./pack.ts";
import { PEOPLE_OPTIONS } from "./people/switches.ts";
import { apply, eventSchema, playSchema, UNPLAYED } from "./play.ts";
import { sceneCommands, sceneRules } from "./scenes/scenes.ts";
import { sheet } from "./sheet.ts";
import { summary } from "./summary.ts";

const commands = {
  task,
  spend,
  issue,
  overrule,
  fame,
  scar,
  "hero-points": heroPoints,
  gear,
  recognise,
  invent,
  ...combatCommands,
  ...sceneCommands,
};

export type BondCommand = CommandOf<typeof commands>;

export const game: Game<BondKit> = {
  id: "bond",
  options: PEOPLE_OPTIONS,
  packNames: PACK_NAMES,
  pack: (name) => entryOf(PACKS, name)?.(),
  packSchema,
  guide: guideTo,
  read,
  finish,
  sheet,
  summary,
  unplayed: UNPLAYED,
  playSchema,
  eventSchema,
  apply,
  begin,
  award,
  commands,
  calling,
  setpieces: { fight: fightRule(combat), ...sceneRules },
};
