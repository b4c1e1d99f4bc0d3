import type { AdKit } from "../../games/2300ad/kit.ts";
import type { GamePanels } from "../panels.ts";
import { deferred } from "../parts/deferred.tsx";
import { CombatReport, FightPanel, fightStarter, healthTab } from "./combat/parts.ts";
import { AftermathReport, TaskReport } from "./sheet/reports.tsx";
import { Sheet } from "./sheet/sheet.tsx";
import { Vitals } from "./vitals.tsx";
import "./2300ad.css";

export const panels: GamePanels<AdKit> = {
  Builder: deferred(() => import("./builder/builder.tsx").then((module) => module.Builder)),
  Sheet,
  Vitals,
  tabs: [
    healthTab,
    { path: "gear", label: "Gear", Panel: deferred(() => import("./gear/gear.tsx").then((module) => module.Gear)) },
    {
      path: "advance",
      label: "Advance",
      Panel: deferred(() => import("./advance.tsx").then((module) => module.Advance)),
      offered: ({ mine }) => mine,
    },
  ],
  reports: { task: TaskReport, aftermath: AftermathReport, combat: CombatReport },
  setpieces: { fight: FightPanel },
  starters: [fightStarter],
};
