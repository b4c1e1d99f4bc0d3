import type { AdKit } from "../../games/2300ad/kit.ts";
import type { GamePanels } from "../panels.ts";
import { Advance } from "./advance.tsx";
import { Builder } from "./builder/builder.tsx";
import { FightPanel, fightStarter } from "./combat/fight.tsx";
import { healthTab } from "./combat/health.tsx";
import { FightReport } from "./combat/report.tsx";
import { Gear } from "./gear/gear.tsx";
import { AftermathReport, TaskReport } from "./sheet/reports.tsx";
import { Sheet } from "./sheet/sheet.tsx";
import { Vitals } from "./vitals.tsx";
import "./2300ad.css";

export const panels: GamePanels<AdKit> = {
  Builder,
  Sheet,
  Vitals,
  tabs: [
    healthTab,
    { path: "gear", label: "Gear", Panel: Gear },
    {
      path: "advance",
      label: "Advance",
      Panel: Advance,
      offered: ({ mine }) => mine,
    },
  ],
  reports: { task: TaskReport, aftermath: AftermathReport, combat: FightReport },
  setpieces: { fight: FightPanel },
  starters: [fightStarter],
};
