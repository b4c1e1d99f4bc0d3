import { Armchair, BookOpen, Clapperboard, NotebookText, UsersRound } from "lucide-preact";
import { CampaignScreen } from "./campaign/campaign-screen.tsx";
import { PartyScreen } from "./campaign/party-screen.tsx";
import { CharacterScreen } from "./character/character-screen.tsx";
import { liveParts } from "./live/live.ts";
import { MissionsScreen } from "./missions/missions-screen.tsx";
import { deferred } from "./parts/deferred.tsx";
import type { Route, Slots } from "./route.ts";
import { TableScreen } from "./table/table-screen.tsx";

/** What needs a server stays out of the build that has none. */
const live = import.meta.env.MODE === "static" ? undefined : liveParts();

export const ROUTES: readonly Route[] = [
  {
    path: "party",
    nav: { label: "Party", icon: UsersRound },
    Screen: PartyScreen,
  },
  {
    path: "character",
    Screen: CharacterScreen,
  },
  {
    path: "table",
    nav: { label: "Table", icon: Armchair },
    Screen: TableScreen,
  },
  {
    path: "missions",
    nav: { label: "Missions", icon: Clapperboard },
    Screen: MissionsScreen,
  },
  {
    path: "rules",
    nav: { label: "Rules", icon: BookOpen },
    Screen: deferred(() => import("./rules/rules-screen.tsx").then((module) => module.RulesScreen)),
  },
  {
    path: "campaign",
    nav: { label: "Campaign", icon: NotebookText },
    Screen: CampaignScreen,
  },
  ...(live?.routes ?? []),
];

export const SLOTS: Slots = {
  banner: live?.banner ?? [],
  party: [
    ...(live?.party ?? []),
    deferred(() => import("./files/file-rows.tsx").then((module) => module.ExportParty)),
    deferred(() => import("./files/print-button.tsx").then((module) => module.PrintButton)),
  ],
  table: [...(live?.table ?? [])],
  campaign: [...(live?.campaign ?? [])],
  character: [deferred(() => import("./files/file-rows.tsx").then((module) => module.FileRows))],
};
