import { GAMES } from "../../games/games.ts";
import { forgoAhead } from "../home/fetch-ahead.ts";
import { loadPanels } from "../panels.ts";
import { deferred } from "../parts/deferred.tsx";

/** Everything that needs the rules loads behind this, so that Home never waits for them. */
export const CampaignFrame = deferred(() => import("./campaign-frame.tsx").then((module) => module.CampaignFrame));

/** Starts to fetch all that a game needs, before any screen asks for it. */
export function warmUp(game: string): void {
  forgoAhead();
  // A failure here is met again, and shown, when the screen opens.
  const listing = GAMES[game];
  if (listing) Promise.allSettled([CampaignFrame.preload(), listing.load(), loadPanels(game)]);
}
