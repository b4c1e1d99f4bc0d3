import type { Fight } from "../../rules/fight/fight.ts";
import type { CombatReport } from "../../rules/fight/report.ts";
import type { Casino } from "./casino/table.ts";
import type { Chase } from "./chase/chase.ts";
import type { BondChoices } from "./choices.ts";
import type { Stance } from "./combat/stance.ts";
import type { BondPack } from "./pack.ts";
import type { Encounter } from "./people/encounter.ts";
import type { Agent, BondEvent, BondPlay } from "./play.ts";
import type { SceneReport } from "./scenes/report.ts";
import type { BondSheet } from "./sheet.ts";
import type { TaskReport } from "./task-report.ts";

export type BondReport = TaskReport | CombatReport | SceneReport;

export type BondSetpiece = Fight<Agent, Stance> | Chase | Encounter | Casino;

export interface BondKit {
  readonly pack: BondPack;
  readonly choices: BondChoices;
  readonly play: BondPlay;
  readonly event: BondEvent;
  readonly sheet: BondSheet;
  readonly report: BondReport;
  readonly setpiece: BondSetpiece;
}
