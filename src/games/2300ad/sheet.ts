import type { Options } from "../../rules/campaign.ts";
import { nameOf, type Sheet } from "../../rules/character.ts";
import { type Explained, within } from "../../rules/explained.ts";
import { verdictOn } from "../../rules/verdict.ts";
import * as body from "./body.ts";
import { type Budgets, budgetsOf } from "./budgets.ts";
import { careerTitle } from "./career.ts";
import { byCharacteristic, type Characteristic } from "./characteristics.ts";
import type { AdChoices } from "./choices.ts";
import { judge } from "./creation.ts";
import { type Item, itemsOf, loadOf, moneyOf } from "./gear.ts";
import type { Armour, Weapon } from "./goods.ts";
import { languageReminders, speechOf } from "./languages.ts";
import { currencyOf } from "./options.ts";
import { type Derived, type Overrule, overruled, overrulesOf, type ValueKey } from "./overrule.ts";
import type { AdPack } from "./pack.ts";
import type { AdPlay } from "./play.ts";
import { levelOf, type Skill, skillsOf } from "./skills.ts";

export interface Hero {
  readonly choices: AdChoices;
  readonly play: AdPlay;
}

export interface AdSheet extends Sheet, Readonly<Record<Derived, Explained>> {
  readonly choices: AdChoices;
  readonly inPlay: boolean;
  readonly characteristics: Readonly<Record<Characteristic, Explained>>;
  readonly skills: readonly Skill[];
  readonly budgets: Budgets;
  readonly languages: Explained<readonly string[]>;
  /** Languages that Linguistics has earned and that have no name yet. */
  readonly openLanguages: number;
  readonly items: readonly Item[];
  /** Those at hand. */
  readonly weapons: readonly (Weapon & { readonly name: string })[];
  /** The pieces worn. */
  readonly armour: readonly (Armour & { readonly name: string })[];
  readonly loadKg: Explained;
  readonly encumbered: boolean;
  readonly money: Explained;
  readonly currency: string;
  readonly shock: number;
  readonly stun: number;
  readonly state: body.State;
  readonly overrules: readonly Overrule[];
}

export function sheetOf(hero: Hero, pack: AdPack, options?: Options): AdSheet {
  const { choices, play } = hero;
  const settled = (key: ValueKey, number: Explained, least: number): Explained => {
    // The rule's own floor comes first, so that a change of the Director's lands on the figure that they named.
    const changed = overruled(within(number, least), key, play);
    return within(changed, Math.min(least, 1));
  };
  const characteristics = byCharacteristic((name) =>
    settled(`characteristics.${name}`, body.characteristic(name, choices, pack), 0),
  );
  const strength = characteristics.strength.value;
  const skills = skillsOf(choices, play, pack);

  const massKg = settled("massKg", body.mass(strength, choices, pack), 1);
  const consciousnessLevel = settled("consciousnessLevel", body.levelFromMass(massKg.value, pack.consciousness), 1);
  const lifeLevel = settled("lifeLevel", body.levelFromMass(massKg.value, pack.life), 1);
  const melee = levelOf(skills, pack.unarmed.skill) ?? 0;
  const unarmedDpv = settled("unarmedDpv", body.unarmedDpv(strength, melee, pack), pack.unarmed.leastDpv);

  const items = itemsOf(choices, play, pack);
  const worn = items.filter(({ place }) => place === "worn");
  const loadKg = loadOf(items, pack);
  const carryKg = settled("carryKg", body.carrying(strength, pack), 0);
  const encumbered = loadKg.value > carryKg.value;
  const cool = settled("cool", body.cool(pack), 1);
  const initiative = settled(
    "initiative",
    body.initiative(cool.value, encumbered, worn, pack),
    pack.slowest.initiative,
  );

  const speech = speechOf(choices.languages, play.languages, levelOf(skills, pack.languages.skill) ?? 0, pack);
  const [money, currency] = [moneyOf(choices, play, pack), currencyOf(options)];
  const budgets = budgetsOf(choices, pack);
  const verdict = verdictOn(hero, () => judge({ choices, budgets, speech, money: money.value, currency }, pack));
  const state = body.stateOf(play.shock, play.stun, consciousnessLevel.value, lifeLevel.value);
  return {
    legal: verdict.legal,
    problems: verdict.problems,
    reminders: [...verdict.reminders, ...(choices.npc ? [] : languageReminders(choices.languages, speech, pack))],
    name: nameOf(hero),
    headline: headlineOf(choices, pack),
    condition: conditionOf(play, state),
    experience: play.earned - play.spent,
    choices,
    inPlay: play.accepted !== undefined,
    characteristics,
    skills,
    budgets,
    massKg,
    consciousnessLevel,
    lifeLevel,
    cool,
    initiative,
    carryKg,
    unarmedDpv,
    languages: speech.languages,
    openLanguages: Math.max(0, speech.open),
    items,
    weapons: items.flatMap(({ name, weapon, place }) => (weapon && place !== "stowed" ? [{ name, ...weapon }] : [])),
    armour: worn.flatMap(({ name, armour }) => (armour ? [{ name, ...armour }] : [])),
    loadKg,
    encumbered,
    money,
    currency,
    shock: play.shock,
    stun: play.stun,
    state,
    overrules: overrulesOf(play),
  };
}

function headlineOf({ career, species, npc }: AdChoices, pack: AdPack): string {
  const calling = career === undefined ? (npc ? "Extra" : "No career yet") : careerTitle(career, pack);
  return species === undefined || species === "Human" ? calling : `${species}, ${calling}`;
}

function conditionOf({ shock, stun }: AdPlay, state: body.State): string | undefined {
  if (state === "dead") return "Dead";
  const parts = [state === "unconscious" && "Unconscious", shock > 0 && `${shock} Shock`, stun > 0 && `${stun} Stun`];
  return parts.filter(Boolean).join(", ") || undefined;
}
