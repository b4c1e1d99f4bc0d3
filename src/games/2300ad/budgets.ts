import { type Explained, explain, sum } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import { careerOf, levelPrice } from "./career.ts";
import { CHARACTERISTICS, type Characteristic, titleOf } from "./characteristics.ts";
import type { AdChoices, Levels, Method } from "./choices.ts";
import type { AdPack } from "./pack.ts";

export interface Budget {
  readonly total: Explained;
  readonly spent: Explained;
  /** Below zero when overspent. */
  readonly left: number;
}

export interface Budgets {
  /** A rolled character has none. */
  readonly points?: Budget;
  readonly background: Budget;
  readonly training: Budget;
}

/** The values that a characteristic may have at creation. */
export function limitsOf(
  method: Method | undefined,
  { characteristics, rolling }: AdPack,
): { least: number; most: number } {
  return method === "rolled" ? { least: rolling.dice, most: rolling.dice * rolling.sides } : characteristics;
}

/** A characteristic as chosen. Until it is, it counts as an ordinary person's, in the middle of the range. */
export function chosenScore(choices: AdChoices, name: Characteristic, { characteristics }: AdPack): number {
  return choices.characteristics[name] ?? Math.floor((characteristics.least + characteristics.most) / 2);
}

/** How many background levels a skill can take. */
export function backgroundCap(skill: string, { background }: AdPack): number {
  return background.skills.includes(skill) ? (entryOf(background.caps, skill) ?? 99) : 0;
}

export function totalLevels(levels: Levels): number {
  return Object.values(levels).reduce((total, level) => total + level, 0);
}

export function budgetsOf(choices: AdChoices, pack: AdPack): Budgets {
  return {
    points: choices.method === "rolled" ? undefined : pointsOf(choices, pack),
    background: backgroundOf(choices, pack),
    training: trainingOf(choices, pack),
  };
}

function budget(total: Explained, spent: Explained): Budget {
  return { total, spent, left: total.value - spent.value };
}

function pointsOf(choices: AdChoices, pack: AdPack): Budget {
  const rule = pack.pointBuy;
  const scores = CHARACTERISTICS.map((name) => ({ label: titleOf(name), figure: chosenScore(choices, name, pack) }));
  return budget(sum(rule, [{ label: "Points", figure: rule.points }]), sum(rule, scores));
}

function backgroundOf(choices: AdChoices, pack: AdPack): Budget {
  const rule = pack.background;
  const education = chosenScore(choices, "education", pack);
  const levels = Math.floor(education / rule.educationPerLevel);
  const step = { label: `Education ${education} ÷ ${rule.educationPerLevel}, rounded down`, figure: levels };
  const placed = Object.entries(choices.background).map(([label, figure]) => ({ label, figure }));
  return budget(explain(levels, rule, [step]), sum(rule, placed));
}

function trainingOf(choices: AdChoices, pack: AdPack): Budget {
  const rule = pack.training;
  const career = careerOf(choices.career, pack);
  // With no career there are no prices yet.
  const bought = Object.entries(choices.training).flatMap(([skill, levels]) => {
    const price = career && levelPrice(skill, career, pack);
    return price ? [{ label: `${skill}: ${levels} × ${price}`, figure: levels * price }] : [];
  });
  return budget(sum(rule, [{ label: "Career points", figure: rule.points }]), sum(rule, bought));
}
