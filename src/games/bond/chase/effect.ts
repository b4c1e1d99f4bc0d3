import type { BondCampaign } from "../scenes/cast.ts";
import { type Judge, reaches } from "../scenes/judge.ts";
import { taskOf } from "../task.ts";
import type { Quality } from "../terms.ts";
import { type Chase, driverOf, type Manoeuvre, type Role, rivalOf } from "./chase.ts";
import { drivingOf } from "./options.ts";
import { FARTHEST } from "./rules.ts";

/** What a manoeuvre does to the chase, apart from any mishap of its own. */
export interface Effect {
  readonly range: number;
  readonly escaped?: boolean;
  readonly challenge?: Chase["challenge"];
  /** The other side has the mishap of a force. */
  readonly forced?: boolean;
}

/** The pursuer has left a challenge unanswered. */
export function unanswered({ challenge, range }: Chase): Effect {
  if (!challenge) return { range };
  return challenge.manoeuvre === "trick" ? { range, escaped: true } : { range: FARTHEST };
}

/** `rival` settles any roll that the other side makes in reply. */
export function effectOf(
  chase: Chase,
  role: Role,
  { manoeuvre, quality }: { readonly manoeuvre: Manoeuvre; readonly quality: Quality },
  rival: Judge,
  campaign: BondCampaign,
): Effect {
  const { range, challenge } = chase;
  const { pack } = campaign;
  const { steps, forceNeeds, spotTurnPerQuality } = pack.manoeuvreEffects;
  if (quality === "failure") return unanswered(chase);
  const moved = steps[quality - 1] ?? 0;
  switch (manoeuvre) {
    case "pursue":
      return { range: Math.max(1, range - moved) };
    case "flee":
      return { range: Math.min(FARTHEST, range + moved), escaped: range + moved > FARTHEST };
    case "force": {
      const other = reaches(quality, forceNeeds) ? drivingOf(chase, rivalOf(role), campaign) : undefined;
      const task = other?.task({
        label: "Keep control",
        ease: quality,
        modifiers: other.handling.safety,
        unhurt: true,
      });
      return { range, forced: task && rival("answer", task) === "failure" };
    }
    case "quick-turn": {
      const pursuer = driverOf(chase.pursuer, campaign);
      const task = pursuer && taskOf(pursuer, "Perception", { ease: quality * spotTurnPerQuality }, pack);
      return task && rival("answer", task) !== "failure" ? { range: 1 } : { range, escaped: true };
    }
    case "double-back":
      return challenge ? { range: 1 } : { range: 1, challenge: { manoeuvre, quality } };
    case "trick":
      return challenge ? { range } : { range, challenge: { manoeuvre, quality } };
  }
}
