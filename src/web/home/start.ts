import type { Host } from "../../client/host.ts";
import { go, hrefOf } from "../address.ts";
import { warmUp } from "../frame/campaign-code.ts";
import { host } from "../host.ts";
import { showProblems } from "../parts/notices.tsx";

let isStarting = false;

/** Makes a character with no campaign to set up, and opens it. A double tap makes one. */
export async function startCharacter(wish: Parameters<Host["create"]>[0]): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  warmUp(wish.game);
  const place = await host.create(wish).finally(() => {
    isStarting = false;
  });
  if (place.ok) go(hrefOf(place.value.campaign, "character", place.value.character, wish.finish ? "sheet" : "build"));
  else showProblems(place);
}

/** Founds a campaign with the game's starter mission under way, and opens its table. */
export async function startFirstMission(game: string): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  warmUp(game);
  const campaign = await import("../first-mission/first-mission.ts")
    .then(({ foundFirstMission }) => foundFirstMission(host, game))
    .finally(() => {
      isStarting = false;
    });
  if (campaign.ok) go(hrefOf(campaign.value, "table"));
  else showProblems(campaign);
}
