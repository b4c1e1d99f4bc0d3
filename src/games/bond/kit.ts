import type { Setpiece } from "../../rules/campaign.ts";
import type { BondChoices } from "./choices.ts";
import type { BondPack } from "./pack.ts";
import type { BondEvent, BondPlay } from "./play.ts";
import type { BondSheet } from "./sheet.ts";
import type { TaskReport } from "./task-report.ts";

export type BondReport = TaskReport;

export type BondSetpiece = Setpiece;

export interface BondKit {
  readonly pack: BondPack;
  readonly choices: BondChoices;
  readonly play: BondPlay;
  readonly event: BondEvent;
  readonly sheet: BondSheet;
  readonly report: BondReport;
  readonly setpiece: BondSetpiece;
}
