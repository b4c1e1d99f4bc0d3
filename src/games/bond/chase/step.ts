import type { Seat } from "../../../rules/campaign.ts";
import type { Id } from "../../../rules/character.ts";
import type { Outcome } from "../../../rules/command.ts";
import { type Result, refuse } from "../../../rules/problem.ts";
import type { BondKit } from "../kit.ts";
import { type BondCampaign, findScene } from "../scenes/cast.ts";
import type { Take } from "../scenes/take.ts";
import type { Chase } from "./chase.ts";
import { carriedOn, stopped, type Told } from "./round.ts";
import { isCovert } from "./view.ts";

/** Lets the app make its bids, and then stores the chase and tells it. */
export function tell(story: Told, take: Take): Result<Outcome<BondKit>> {
  const { chase, told } = carriedOn(story, take.campaign);
  return take.close(chase, { text: told.join(" "), unseen: isCovert(chase) });
}

/** One step of a chase that is still running. A driver who has dropped out since the last step ends it instead. */
export function step(id: Id, take: Take, act: (chase: Chase) => Result<Told>): Result<Outcome<BondKit>> {
  const found = findScene(take.campaign, "chase", id);
  if (!found.ok) return found;
  if (found.value.phase === "ended") return refuse("over", "That chase has ended.");
  const stop = stopped(found.value, take.campaign);
  if (stop) return tell(stop, take);
  const story = act(found.value);
  return story.ok ? tell(story.value, take) : story;
}

/** A command's `allows`, for a chase that players know of. */
export function when<Input extends { chase: Id }>(
  holds: (chase: Chase, input: Input, seat: Seat, campaign: BondCampaign) => boolean,
): (input: Input, seat: Seat, campaign: BondCampaign) => boolean {
  return (input, seat, campaign) => {
    const chase = findScene(campaign, "chase", input.chase);
    return chase.ok && !isCovert(chase.value) && holds(chase.value, input, seat, campaign);
  };
}
