import { Eye } from "lucide-preact";
import type { BondKit } from "../../games/bond/kit.ts";
import type { GamePanels } from "../panels.ts";
import { deferred } from "../parts/deferred.tsx";
import { CombatReport, FightPanel, fightStarter, healthTab } from "./combat/parts.ts";
import { TaskResult } from "./roll/task-result.tsx";
import { SceneReport } from "./scenes/deferred-report.ts";
import { scenePanels, sceneStarters } from "./scenes/panels.ts";
import { Sheet } from "./sheet/sheet.tsx";
import { Vitals } from "./sheet/vitals.tsx";

const Builder = deferred(() => import("./builder/builder.tsx").then((module) => module.Builder));
const AdvanceTab = deferred(() => import("./advance/advance-tab.tsx").then((module) => module.AdvanceTab));
const QBranchTab = deferred(() => import("./q-branch/q-branch-tab.tsx").then((module) => module.QBranchTab));
const Requisitions = deferred(() => import("./q-branch/requisitions.tsx").then((module) => module.Requisitions));
const Recognition = deferred(() => import("./fame/recognition-form.tsx").then((module) => module.RecognitionForm));

export const panels: GamePanels<BondKit> = {
  Builder,
  Sheet,
  Vitals,
  Mission: Requisitions,
  tabs: [
    healthTab,
    { path: "advance", label: "Advance", Panel: AdvanceTab, offered: ({ mine }) => mine },
    { path: "q-branch", label: "Q Branch", Panel: QBranchTab, offered: ({ mine }) => mine },
  ],
  reports: { task: TaskResult, scene: SceneReport, combat: CombatReport },
  setpieces: { fight: FightPanel, ...scenePanels },
  starters: [
    fightStarter,
    ...sceneStarters,
    { label: "Recognition", hint: "Is an agent's face known?", icon: Eye, Form: Recognition },
  ],
};
