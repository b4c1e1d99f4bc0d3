import type { Id } from "../rules/character.ts";
import type { Result } from "../rules/problem.ts";
import { type Access, campaignOf } from "./link.ts";
import type { DiscordChange, DiscordStatus, DoorChange, Doors } from "./protocol.ts";
import { request } from "./request.ts";

/** For the game master: makes any changes, and gives every way in to a campaign. */
export function doors(access: Access, campaign: Id, ...changes: DoorChange[]): Promise<Result<Doors>> {
  return request(access, `tables/${campaign}/doors`, { changes });
}

/** For the game master: makes any change, and says whether rolls go to Discord. */
export function discord(access: Access, campaign: Id, change?: DiscordChange): Promise<Result<DiscordStatus>> {
  return request(access, `tables/${campaign}/discord`, { change });
}

/** What an invitation is to. */
export function readInvitation(invitation: Access): Promise<Result<{ name: string; game: string }>> {
  return request(invitation, `tables/${campaignOf(invitation.key)}/invitation`);
}

/** Trades an invitation for the key to a new seat. */
export function acceptInvitation(invitation: Access, name: string): Promise<Result<string>> {
  return request(invitation, `tables/${campaignOf(invitation.key)}/invitation`, { name });
}
