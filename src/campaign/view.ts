import { type Campaign, GM, type Seat, type ThingKey } from "../rules/campaign.ts";
import type { Game } from "../rules/game.ts";
import type { Action } from "./action.ts";
import { emptyCampaign } from "./apply.ts";
import { thingIn } from "./things.ts";

/** A campaign as one seat may see it. For all but the game master, it is built up from what is allowed. */
export function viewFor(_game: Game, campaign: Campaign, seat: Seat): Campaign {
  if (seat.role === "gm") return campaign;
  const party = Object.entries(campaign.characters).filter(([, { choices }]) => !choices.npc);
  return { ...emptyCampaign(campaign.settings, campaign.pack), characters: Object.fromEntries(party) };
}

/** The table hears of an action if it could see everything that the action touched, before it or after. */
export function audienceOf(game: Game, about: readonly ThingKey[], ...states: Campaign[]): Action["audience"] {
  const views = states.map((campaign) => viewFor(game, campaign, { ...GM, role: "screen" }));
  return about.every((key) => views.some((view) => thingIn(view, key) !== undefined)) ? "table" : [];
}
