import { CarFront, MessagesSquare, Spade } from "lucide-preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { Starter } from "../../panels.ts";
import { deferred } from "../../parts/deferred.tsx";

export const scenePanels = {
  chase: deferred(() => import("../chase/chase-panel.tsx").then((module) => module.ChasePanel)),
  encounter: deferred(() => import("../people/encounter-panel.tsx").then((module) => module.EncounterPanel)),
  casino: deferred(() => import("../casino/casino-panel.tsx").then((module) => module.CasinoPanel)),
};

export const sceneStarters: readonly Starter<BondKit>[] = [
  {
    label: "Chase",
    hint: "By road, water, air or on foot",
    icon: CarFront,
    wide: true,
    Form: deferred(() => import("../chase/chase-form.tsx").then((module) => module.ChaseForm)),
  },
  {
    label: "Conversation",
    hint: "Reaction, persuasion, questions",
    icon: MessagesSquare,
    Form: deferred(() => import("../people/meet-form.tsx").then((module) => module.MeetForm)),
  },
  {
    label: "Casino",
    hint: "Two secret rolls, and the bets between",
    icon: Spade,
    Form: deferred(() => import("../casino/casino-form.tsx").then((module) => module.CasinoForm)),
  },
];
