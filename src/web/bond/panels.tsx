import { Eye } from "lucide-preact";
import type { BondKit } from "../../games/bond/kit.ts";
import type { GamePanels } from "../panels.ts";
import { AdvanceTab } from "./advance/advance-tab.tsx";
import type { AgentProps } from "./agent.ts";
import { Builder } from "./builder/builder.tsx";
import { FightPanel, fightStarter } from "./combat/fight.tsx";
import { healthTab } from "./combat/health.tsx";
import { FightReport } from "./combat/report.tsx";
import { RecognitionForm as Recognition } from "./fame/recognition-form.tsx";
import { QBranchTab } from "./q-branch/q-branch-tab.tsx";
import { Requisitions } from "./q-branch/requisitions.tsx";
import { TaskResult } from "./roll/task-result.tsx";
import { scenePanels, sceneStarters } from "./scenes/panels.ts";
import { Report as SceneReport } from "./scenes/report.tsx";
import { Sheet } from "./sheet/sheet.tsx";
import { Vitals } from "./sheet/vitals.tsx";

const hasCareer = ({ mine, character }: AgentProps): boolean => mine && !character.choices.npc;

export const panels: GamePanels<BondKit> = {
  Builder,
  Sheet,
  Vitals,
  Mission: Requisitions,
  tabs: [
    healthTab,
    { path: "advance", label: "Advance", Panel: AdvanceTab, offered: hasCareer },
    { path: "q-branch", label: "Q Branch", Panel: QBranchTab, offered: hasCareer },
  ],
  reports: { task: TaskResult, scene: SceneReport, combat: FightReport },
  setpieces: { fight: FightPanel, ...scenePanels },
  starters: [
    fightStarter,
    ...sceneStarters,
    { label: "Recognition", hint: "Is an agent's face known?", icon: Eye, Form: Recognition },
  ],
};
