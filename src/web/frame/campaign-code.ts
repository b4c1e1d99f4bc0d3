import { deferred } from "../parts/deferred.tsx";

/** Everything that needs the rules loads behind this, so that Home never waits for them. */
export const CampaignFrame = deferred(() => import("./campaign-frame.tsx").then((module) => module.CampaignFrame));

/** Starts to fetch what a game's first screen needs, while the host is still making the character. */
export function warmUp(game: string, screen: string): void {
  // A failure here is met again, and shown, when the screen opens.
  import("./campaign-frame.tsx").then((module) => module.loadCode(game, screen)).catch(() => undefined);
}
