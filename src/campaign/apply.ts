import type { Campaign, Settings } from "../rules/campaign.ts";
import type { Event } from "../rules/command.ts";
import { patched } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import type { Pack } from "../rules/pack.ts";
import type { Action } from "./action.ts";

export function emptyCampaign(settings: Settings, pack: Pack): Campaign {
  return { settings, pack, characters: {}, missions: {}, notes: {}, setpieces: {}, seats: {}, calls: {} };
}

export function applyEvents(game: Game, before: Campaign, events: readonly Event[]): Campaign {
  return events.reduce((campaign, event) => {
    if (event.type === "set") return patched(campaign, [event]);
    const character = campaign.characters[event.character];
    if (!character) throw new Error(`An event names the missing character "${event.character}".`);
    const value = game.apply(character.play, event.event);
    return patched(campaign, [{ path: ["characters", character.id, "play"], value }]);
  }, before);
}

/** Rolls nothing and looks up no price, so replaying a history always gives the same campaign. */
export function applyAction(
  game: Game,
  before: Campaign,
  action: Pick<Action, "rewind" | "events" | "resume">,
): Campaign {
  return patched(applyEvents(game, patched(before, action.rewind ?? []), action.events), action.resume ?? []);
}
