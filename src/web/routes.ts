import { Armchair, Clapperboard, NotebookText, UsersRound } from "lucide-preact";
import { liveParts } from "./live/live.ts";
import { deferred } from "./parts/deferred.tsx";
import type { Route, Slots } from "./route.ts";
import { TrayButton } from "./tray/tray-button.tsx";

/** What needs a server stays out of the build that has none. */
const live = import.meta.env.MODE === "static" ? undefined : liveParts();

export const ROUTES: readonly Route[] = [
  {
    path: "party",
    nav: { label: "Party", icon: UsersRound },
    Screen: deferred(() => import("./campaign/party-screen.tsx").then((module) => module.PartyScreen)),
  },
  {
    path: "character",
    Screen: deferred(() => import("./character/character-screen.tsx").then((module) => module.CharacterScreen)),
  },
  {
    path: "table",
    nav: { label: "Table", icon: Armchair },
    Screen: deferred(() => import("./table/table-screen.tsx").then((module) => module.TableScreen)),
  },
  {
    path: "missions",
    nav: { label: "Missions", icon: Clapperboard },
    Screen: deferred(() => import("./missions/missions-screen.tsx").then((module) => module.MissionsScreen)),
  },
  {
    path: "campaign",
    nav: { label: "Campaign", icon: NotebookText },
    Screen: deferred(() => import("./campaign/campaign-screen.tsx").then((module) => module.CampaignScreen)),
  },
  ...(live?.routes ?? []),
];

export const SLOTS: Slots = {
  masthead: [TrayButton],
  banner: live?.banner ?? [],
  party: [...(live?.party ?? []), deferred(() => import("./files/file-rows.tsx").then((module) => module.ExportParty))],
  table: [...(live?.table ?? [])],
  campaign: [...(live?.campaign ?? [])],
  character: [deferred(() => import("./files/file-rows.tsx").then((module) => module.FileRows))],
};
