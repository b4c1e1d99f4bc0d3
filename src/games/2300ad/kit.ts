import type { Fight } from "../../rules/fight/fight.ts";
import type { CombatReport } from "../../rules/fight/report.ts";
import type { AftermathReport } from "./aftermath.ts";
import type { AdChoices } from "./choices.ts";
import type { Stance } from "./combat/stance.ts";
import type { AdPack } from "./pack.ts";
import type { AdEvent, AdPlay } from "./play.ts";
import type { AdSheet, Hero } from "./sheet.ts";
import type { TaskReport } from "./task.ts";

export interface AdKit {
  readonly pack: AdPack;
  readonly choices: AdChoices;
  readonly play: AdPlay;
  readonly event: AdEvent;
  readonly sheet: AdSheet;
  readonly report: TaskReport | AftermathReport | CombatReport;
  readonly setpiece: Fight<Hero, Stance>;
}
