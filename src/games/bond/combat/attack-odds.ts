import type { Chance } from "../../../dice/chance.ts";
import { chancesBy } from "../../../rules/fight/report.ts";
import { chanceOf, oddsOf } from "../../../rules/odds.ts";
import type { BondPack } from "../pack.ts";
import { WOUNDS, type Wound } from "../terms.ts";
import { type Attack, land, qualityOf } from "./attack.ts";
import type { Injury, Victim } from "./injury.ts";

/** How an attack leaves its target: with a new wound, or else the most that can be said. */
export const RESULTS = [
  "killed",
  "incapacitated",
  "heavy",
  "medium",
  "light",
  "out",
  "pinned",
  "stunned",
  "unharmed",
  "miss",
] as const;

export type AttackResult = (typeof RESULTS)[number];

export const RESULT_NAMES: Readonly<Record<AttackResult, string>> = {
  killed: "Killed",
  incapacitated: "Incapacitated",
  heavy: "Heavy wound",
  medium: "Medium wound",
  light: "Light wound",
  out: "Out cold",
  pinned: "Pinned",
  stunned: "Stunned",
  unharmed: "No effect",
  miss: "Miss",
};

export function resultOf({ move }: Attack, hit: boolean, { harm, wound, knockedOut, stunned }: Injury): AttackResult {
  if (!hit) return "miss";
  if (harm !== "none" && harm !== "stun" && wound !== "none") return wound;
  return stunned > 0 ? "stunned" : knockedOut > 0 ? "out" : move === "pin" ? "pinned" : "unharmed";
}

export interface AttackOdds {
  readonly hit: Chance;
  /** The target's wound afterwards. */
  readonly odds: Readonly<Record<Wound, Chance>>;
  /** That the chart gives a stun, whether or not the target shakes it off. */
  readonly stun: Chance;
  readonly results: Readonly<Record<AttackResult, Chance>>;
}

export function attackOdds(attack: Attack, victim: Victim, pack: BondPack): AttackOdds {
  const odds = oddsOf(
    (ask) => {
      const quality = qualityOf(ask(attack.roll));
      const injury = land(attack, victim, quality, pack, ask);
      return { result: resultOf(attack, quality !== "failure", injury), ...injury };
    },
    ({ result, harm }) => (harm === "stun" ? `stun ${result}` : result),
  );
  const results = chancesBy(odds, RESULTS, ({ result }) => result);
  return {
    hit: results.miss.not(),
    odds: chancesBy(odds, WOUNDS, ({ wound }) => wound),
    stun: chanceOf(odds, ({ harm }) => harm === "stun"),
    results,
  };
}
