import type { Host } from "../../client/host.ts";
import { go, hrefOf } from "../address.ts";
import { warmUp } from "../frame/campaign-code.ts";
import { host } from "../host.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { showProblems } from "../parts/notices.tsx";

/** Makes a character with no campaign to set up, and opens it. */
export const startCharacter = oneAtATime(async (wish: Parameters<Host["create"]>[0]) => {
  warmUp(wish.game);
  const place = await host.create(wish);
  if (place.ok) go(hrefOf(place.value.campaign, "character", place.value.character, wish.finish ? "sheet" : "build"));
  else showProblems(place);
});

/** Founds a campaign with the game's starter mission under way, and opens its table. */
export const startFirstMission = oneAtATime(async (game: string) => {
  warmUp(game);
  const { foundFirstMission } = await import("../first-mission/first-mission.ts");
  const campaign = await foundFirstMission(host, game);
  if (campaign.ok) go(hrefOf(campaign.value, "table"));
  else showProblems(campaign);
});
