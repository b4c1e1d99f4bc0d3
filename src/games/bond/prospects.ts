import { damageClass, speed } from "./body.ts";
import { afterBuying, type Offer } from "./offers.ts";
import type { BondPack } from "./pack.ts";
import type { Agent } from "./play.ts";
import { type QualityOdds, qualityOdds } from "./quality.ts";
import { skillsOf } from "./scores.ts";
import { taskOf } from "./task.ts";

export interface Change<T> {
  readonly name: string;
  readonly before: T;
  readonly after: T;
}

/** What a skill level or a point of a characteristic would do. */
export interface Prospect {
  /** The odds of the thing bought, at the usual ease and unhurt. */
  readonly odds: Change<QualityOdds>;
  /** The other skills whose chance rises with it. */
  readonly lifts: readonly string[];
  readonly derived: readonly Change<number | string>[];
}

export function prospectOf(agent: Agent, offer: Offer, pack: BondPack): Prospect {
  const later = afterBuying(agent, offer);
  const change = <T>(name: string, figure: (who: Agent) => T): Change<T> => ({
    name,
    before: figure(agent),
    after: figure(later),
  });
  const chance = (who: Agent, name: string): number => taskOf(who, name, { unhurt: true }, pack).successChance.value;
  return {
    odds: change(offer.what, (who) => qualityOdds(chance(who, offer.what), pack)),
    lifts: skillsOf(agent, pack).filter((name) => name !== offer.what && chance(later, name) > chance(agent, name)),
    derived: [
      change("Speed", (who) => speed(who, pack).value),
      change(pack.words.damageClass, (who) => damageClass(who, pack).value),
    ].filter(({ before, after }) => before !== after),
  };
}
