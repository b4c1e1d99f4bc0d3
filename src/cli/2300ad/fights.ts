import { attackOdds, RESULT_NAMES, RESULTS, workingOf } from "../../games/2300ad/combat/attack.ts";
import { obstacleTo, planAttack } from "../../games/2300ad/combat/plan.ts";
import type { Fighter } from "../../games/2300ad/combat/stance.ts";
import { RANGES } from "../../games/2300ad/combat/terms.ts";
import type { AdKit } from "../../games/2300ad/kit.ts";
import type { Campaign } from "../../rules/campaign.ts";
import { ok, type Result, refuse, unreadable } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { type Aim, oneOf } from "../fights.ts";
import type { Wish } from "../flags.ts";
import type { FLAGS } from "./flags.ts";

export { combat } from "../../games/2300ad/combat/combat.ts";

type AttackWish = Wish<typeof FLAGS.attack> & { readonly weapon: string };

export function aim(attacker: Fighter, target: Fighter, wish: AttackWish, campaign: Campaign<AdKit>): Result<Aim> {
  const { weapon, modifier, fast, still, surprise, block = false } = wish;
  const range = oneOf(wish.range, RANGES, "range");
  if (!range.ok) return range;
  const keys = defined({ weapon, modifier, fast, still, surprise, block, range: range.value });
  const plan = planAttack(attacker, target, keys, campaign);
  if (!plan.ok) return plan;
  const { attack, manner } = plan.value;
  const misfit = manner.weapon.range ? (surprise || block) && "--surprise or --block" : still && "--still";
  if (misfit) return unreadable("usage", `${manner.weapon.name} takes no ${misfit}.`);
  const obstacle = obstacleTo(attacker, manner.weapon, campaign.pack);
  if (obstacle) return refuse(obstacle.code, obstacle.message);
  const { results, ...odds } = attackOdds(attack, target.play, campaign.pack);
  return ok({
    keys,
    working: workingOf(attack),
    odds: { ...odds, dpv: attack.dpv.value },
    shares: RESULTS.map((key) => ({ key, label: RESULT_NAMES[key], chance: results[key], isEmpty: key === "miss" })),
  });
}

export function harm({ shock, stun }: Wish<typeof FLAGS.hurt>): Result<object> {
  return (shock ?? stun) === undefined ? unreadable("usage", "Give --shock N, --stun N or both.") : ok({ shock, stun });
}
