import type { Summary } from "../../rules/character.ts";
import { plainProblem } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import type { Possession } from "./gear.ts";
import type { BondSheet } from "./sheet.ts";
import type { DamageClass, Wound } from "./terms.ts";

export interface BondSummary extends Summary {
  readonly skills: readonly { readonly name: string; readonly level: number; readonly chance: number }[];
  readonly rank: string;
  readonly points: { readonly budget: number; readonly spent: number };
  readonly fame: number;
  readonly age: number;
  readonly speed: number;
  readonly damageClass: DamageClass;
  readonly heroPoints: number;
  readonly wound: Wound;
  readonly carryLb: number;
  readonly staminaHours: number;
  readonly runMinutes: number;
  readonly weaknesses: readonly string[];
  readonly fields: readonly string[];
  readonly gear: readonly Omit<Possession, "gadget">[];
  readonly scars: readonly string[];
  readonly missions: number;
}

export function summary(sheet: BondSheet): BondSummary {
  const scores = Object.entries(sheet.characteristics).map(([name, { value }]) => [name.toLowerCase(), value]);
  return {
    game: "bond",
    name: sheet.name,
    legal: sheet.legal,
    problems: sheet.problems.map(plainProblem),
    reminders: sheet.reminders.map(plainProblem),
    rank: sheet.rank,
    points: { budget: sheet.points.budget.value, spent: sheet.points.spent.value },
    characteristics: Object.fromEntries(scores),
    skills: sheet.skills.map(({ name, level, chance }) => ({ name, level: level.value, chance: chance.value })),
    fame: sheet.fame.value,
    age: sheet.age.value,
    speed: sheet.speed.value,
    damageClass: sheet.damageClass.value,
    carryLb: sheet.carryLb.value,
    staminaHours: sheet.staminaHours.value,
    runMinutes: sheet.runMinutes.value,
    heroPoints: sheet.heroPoints.value,
    wound: sheet.wound,
    experience: sheet.experience,
    missions: sheet.missions,
    weaknesses: sheet.weaknesses.map(({ name }) => name),
    fields: sheet.choices.profession?.fields ?? [],
    gear: sheet.gear.map(({ gadget: _gadget, ...item }) => defined(item)),
    scars: sheet.scars,
  };
}
