import { CarFront, MessagesSquare, Spade } from "lucide-preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { Starter } from "../../panels.ts";
import { CasinoForm } from "../casino/casino-form.tsx";
import { CasinoPanel } from "../casino/casino-panel.tsx";
import { ChaseForm } from "../chase/chase-form.tsx";
import { ChasePanel } from "../chase/chase-panel.tsx";
import { EncounterPanel } from "../people/encounter-panel.tsx";
import { MeetForm } from "../people/meet-form.tsx";

export const scenePanels = {
  chase: ChasePanel,
  encounter: EncounterPanel,
  casino: CasinoPanel,
};

export const sceneStarters: readonly Starter<BondKit>[] = [
  {
    label: "Chase",
    hint: "By road, water, air or on foot",
    icon: CarFront,
    wide: true,
    Form: ChaseForm,
  },
  {
    label: "Conversation",
    hint: "Reaction, persuasion, questions",
    icon: MessagesSquare,
    Form: MeetForm,
  },
  {
    label: "Casino",
    hint: "Two secret rolls, and the bets between",
    icon: Spade,
    Form: CasinoForm,
  },
];
