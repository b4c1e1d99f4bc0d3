import type { Summary } from "../../rules/character.ts";
import { plainProblem } from "../../rules/problem.ts";
import type { State } from "./body.ts";
import { byCharacteristic, type Characteristic } from "./characteristics.ts";
import type { Derived, Overrule } from "./overrule.ts";
import type { Place } from "./play.ts";
import type { AdSheet } from "./sheet.ts";

export interface AdSummary extends Summary, Readonly<Record<Derived, number>> {
  readonly career: string | null;
  readonly characteristics: Readonly<Record<Characteristic, number>>;
  readonly loadKg: number;
  readonly encumbered: boolean;
  readonly money: number;
  readonly languages: readonly string[];
  /** `kg` is that of the whole `count`. */
  readonly gear: readonly {
    readonly name: string;
    readonly count: number;
    readonly kg: number;
    readonly place: Place;
  }[];
  readonly shock: number;
  readonly stun: number;
  readonly state: State;
  readonly overrules: readonly Overrule[];
}

export function summaryOf(sheet: AdSheet): AdSummary {
  return {
    game: "2300ad",
    name: sheet.name,
    legal: sheet.legal,
    problems: sheet.problems.map(plainProblem),
    reminders: sheet.reminders.map(plainProblem),
    career: sheet.choices.career ?? null,
    characteristics: byCharacteristic((name) => sheet.characteristics[name].value),
    skills: sheet.skills.map(({ name, level }) => ({ name, level: level.value })),
    experience: sheet.experience,
    massKg: sheet.massKg.value,
    consciousnessLevel: sheet.consciousnessLevel.value,
    lifeLevel: sheet.lifeLevel.value,
    cool: sheet.cool.value,
    initiative: sheet.initiative.value,
    carryKg: sheet.carryKg.value,
    loadKg: sheet.loadKg.value,
    encumbered: sheet.encumbered,
    unarmedDpv: sheet.unarmedDpv.value,
    money: sheet.money.value,
    languages: sheet.languages.value,
    gear: sheet.items.map(({ name, count, grams, place }) => ({ name, count, kg: grams / 1000, place })),
    shock: sheet.shock,
    stun: sheet.stun,
    state: sheet.state,
    overrules: sheet.overrules,
  };
}
