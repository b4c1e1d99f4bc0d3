import { deferred } from "../parts/deferred.tsx";
import type { Route, Slots } from "../route.ts";

/** The screens and parts that need a server. */
export function liveParts(): Pick<Slots, "banner" | "party" | "table" | "campaign"> & { routes: readonly Route[] } {
  const PlayersButton = deferred(() => import("./table-actions.tsx").then((module) => module.PlayersButton));
  return {
    routes: [
      {
        path: "players",
        roles: ["gm"],
        Screen: deferred(() => import("./players-screen.tsx").then((module) => module.PlayersScreen)),
      },
      {
        path: "tv",
        bare: true,
        Screen: deferred(() => import("./television.tsx").then((module) => module.Television)),
      },
    ],
    banner: [deferred(() => import("./banner.tsx").then((module) => module.Banner))],
    party: [PlayersButton],
    table: [PlayersButton, deferred(() => import("./table-actions.tsx").then((module) => module.TableActions))],
    campaign: [deferred(() => import("./discord.tsx").then((module) => module.DiscordSection))],
  };
}
