import { GAMES } from "../../games/games.ts";
import { loadPanels } from "../panels.ts";
import { deferred } from "../parts/deferred.tsx";

/** Everything that needs the rules loads behind this, so that Home never waits for them. */
export const CampaignFrame = deferred(() => import("./campaign-frame.tsx").then((module) => module.CampaignFrame));

/** Starts to fetch all that a game needs, while the host is still making the character. */
export function warmUp(game: string): void {
  // A failure here is met again, and shown, when the screen opens.
  Promise.allSettled([CampaignFrame.preload(), GAMES[game]?.load(), loadPanels(game)]);
}
