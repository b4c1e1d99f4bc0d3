import { type Explained, sum, type Term } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import { fingerprint } from "../../rules/verdict.ts";
import { count } from "../../rules/words.ts";
import { properSkills, skillRule, weaknessRule, withoutSubject } from "./catalogues.ts";
import type { BondChoices } from "./choices.ts";
import { looksOf } from "./looks.ts";
import type { BondPack } from "./pack.ts";
import type { Agent } from "./play.ts";
import { rankTitle, startingRank } from "./rank.ts";
import { isFreeSkill } from "./scores.ts";

/** A score outside the table is priced at the table's nearest end. */
export function characteristicCost(score: number, { characteristicCosts, characteristics }: BondPack): number {
  const { total } = characteristicCosts;
  return total[score] ?? (score > characteristics.most ? (total[characteristics.most] ?? 0) : 0);
}

export function characteristicsCost({ characteristics = {} }: BondChoices, pack: BondPack): number {
  return Object.values(characteristics).reduce((all, score) => all + characteristicCost(score, pack), 0);
}

export function skillCost(skill: string, level: number, pack: BondPack): number {
  if (level < 1 || !skillRule(skill, pack)) return 0;
  return (isFreeSkill(skill, pack) ? 0 : pack.skillCosts.skill) + (level - 1) * pack.skillCosts.level;
}

export function professionSkills({ profession }: BondChoices, pack: BondPack): string[] {
  return properSkills(entryOf(pack.professions.list, profession?.name ?? "")?.skills ?? [], pack);
}

export function skillsCost({ skills = {}, ability }: BondChoices, pack: BondPack, only?: readonly string[]): number {
  let total = 0;
  for (const [skill, level] of Object.entries(skills)) {
    if (skill !== ability && (!only || only.includes(withoutSubject(skill)))) total += skillCost(skill, level, pack);
  }
  return total;
}

export interface Points {
  readonly budget: Explained;
  readonly spent: Explained;
  /** Below zero when overspent. */
  readonly left: number;
  /** Points from years that are not in the budget yet, as only the profession's skills can draw on them. */
  readonly earmarked: number;
}

export function pointsOf(choices: BondChoices, pack: BondPack): Points {
  const rank = startingRank(choices, pack);
  const { name, years = 0 } = choices.profession ?? {};
  const offered = name === undefined ? 0 : years * pack.years.points;
  const drawn = Math.min(offered, skillsCost(choices, pack, professionSkills(choices, pack)));
  const weaknesses = (choices.weaknesses ?? []).map(
    (label): Term => ({ label, figure: weaknessRule(label, pack)?.points ?? 0 }),
  );
  const budget = sum(pack.ranks, [
    { label: rankTitle(rank, pack), figure: entryOf(pack.ranks.list, rank)?.points ?? 0 },
    ...weaknesses,
    { label: `${count(years, "year")} as ${name}, spent on its skills`, figure: drawn },
  ]);
  const spent = sum(pack.ranks, [
    { label: "Characteristics", figure: characteristicsCost(choices, pack) },
    ...looksOf(choices, pack).map(({ label, cost }) => ({ label, figure: cost })),
    { label: "Skills", figure: skillsCost(choices, pack) },
  ]);
  return { budget, spent, left: budget.value - spent.value, earmarked: offered - drawn };
}

/** Once play has begun, a change of prices leaves the creation as it was paid for. */
export function pointsPaid({ choices, play: { accepted, bill } }: Agent, pack: BondPack): Points {
  const today = pointsOf(choices, pack);
  if (!bill || accepted !== fingerprint(choices)) return today;
  const asPaid = (now: Explained, figure: number): Explained =>
    now.value === figure ? now : sum(now.rule, [{ label: "At the prices when play began", figure }]);
  const [budget, spent] = [asPaid(today.budget, bill.budget), asPaid(today.spent, bill.spent)];
  return { budget, spent, left: bill.budget - bill.spent, earmarked: today.earmarked };
}
