import { type Explained, explain, sum, type Term, within } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import { perPack, properSkills, skillRule } from "./catalogues.ts";
import type { BondChoices } from "./choices.ts";
import type { BondPack } from "./pack.ts";
import type { Agent, BondPlay } from "./play.ts";
import { CHARACTERISTICS, type Characteristic, isCharacteristic } from "./terms.ts";

/** The GM's change to a value, as a line of its sum. */
export function overruleOf(play: BondPlay, what: string): Term[] {
  const overrule = entryOf(play.overrules, what);
  return overrule ? [{ label: `The GM's overrule: ${overrule.reason}`, figure: overrule.by }] : [];
}

function sinceCreation(play: BondPlay, name: string): Term[] {
  return [{ label: "Bought with experience", figure: entryOf(play.gained, name) ?? 0 }, ...overruleOf(play, name)];
}

/** One that a draft has not chosen yet counts as the lowest. */
export function characteristic({ choices, play }: Agent, name: Characteristic, pack: BondPack): Explained {
  const chosen = choices.characteristics?.[name];
  const start = {
    label: chosen === undefined ? "Not chosen yet" : "At creation",
    figure: chosen ?? pack.characteristics.least,
  };
  return sum(pack.characteristics, [start, ...sinceCreation(play, name)]);
}

/** The skills that stand at a fixed chance. A non-player character has those that its file lists. */
export function abilitiesOf({ npc, ability, skills = {} }: BondChoices, pack: BondPack): string[] {
  const shared = pack.abilities.forAll.filter((name) => !npc || Object.hasOwn(skills, name));
  return ability === undefined || shared.includes(ability) ? shared : [...shared, ability];
}

const freeSkills = perPack((pack) => properSkills(pack.skillCosts.free, pack));

export function isFreeSkill(name: string, pack: BondPack): boolean {
  return freeSkills(pack).includes(name);
}

/** Zero without the skill. */
export function skillLevel({ choices, play }: Agent, name: string, pack: BondPack): Explained {
  const chosen = entryOf(choices.skills ?? {}, name) ?? 0;
  const isFixed = abilitiesOf(choices, pack).includes(name);
  const start = isFixed
    ? { label: "Fixed", figure: (choices.npc && chosen) || pack.abilities.chance }
    : { label: "At creation", figure: Math.max(chosen, isFreeSkill(name, pack) ? 1 : 0) };
  return within(sum(isFixed ? pack.abilities : pack.skills, [start, ...sinceCreation(play, name)]), 0);
}

/** Every skill that the character has, in the order of the alphabet, with the fixed ones last. */
export function skillsOf(agent: Agent, pack: BondPack): string[] {
  const { choices, play } = agent;
  const fixed = abilitiesOf(choices, pack);
  const ruled = [...Object.keys(play.gained), ...Object.keys(play.overrules)].filter((name) => skillRule(name, pack));
  const names = new Set([
    ...freeSkills(pack).filter((name) => skillRule(name, pack)),
    ...Object.keys(choices.skills ?? {}),
    ...ruled,
  ]);
  const learned = [...names].filter((name) => !fixed.includes(name) && skillLevel(agent, name, pack).value > 0);
  return [...learned.sort(), ...fixed];
}

export function formulaOf(skill: string, pack: BondPack): string[] {
  return properSkills(skillRule(skill, pack)?.formula ?? [], pack);
}

function formulaTerm(agent: Agent, skill: string, pack: BondPack): Term {
  const parts = formulaOf(skill, pack).map((name) =>
    isCharacteristic(name)
      ? { label: name, figure: characteristic(agent, name, pack).value }
      : { label: `${name} level`, figure: skillLevel(agent, name, pack).value },
  );
  const labels = parts.map(({ label, figure }) => `${label} ${figure}`).join(" + ");
  const total = parts.reduce((all, { figure }) => all + figure, 0);
  if (parts.length > 1) return { label: `(${labels}) ÷ ${parts.length}`, figure: Math.floor(total / parts.length) };
  return parts[0] ?? { label: "No formula in these rules", figure: 0 };
}

/** Of a skill, learned or not, or of a characteristic. */
export function primaryChance(agent: Agent, name: string, pack: BondPack): Explained {
  const { most } = pack.primaryChance;
  if (isCharacteristic(name)) return within(characteristic(agent, name, pack), 0, most);
  const level = skillLevel(agent, name, pack);
  if (abilitiesOf(agent.choices, pack).includes(name)) return within(level, 0, most);
  const overrule = overruleOf(agent.play, name);
  const earned = { label: "Skill level", figure: level.value - (overrule[0]?.figure ?? 0) };
  return within(sum(pack.primaryChance, [formulaTerm(agent, name, pack), earned, ...overrule]), 0, most);
}

/** Nothing, for a skill whose level has no limit. */
export function levelCap(agent: Agent, skill: string, pack: BondPack): Explained | undefined {
  const [highest] = formulaOf(skill, pack)
    .filter(isCharacteristic)
    .map((name) => ({ label: name, figure: characteristic(agent, name, pack).value }))
    .sort((a, b) => b.figure - a.figure);
  if (!highest || skillRule(skill, pack)?.uncapped) return undefined;
  return sum(pack.levelCap, [highest, { label: "A level may pass it by", figure: pack.levelCap.overCharacteristic }]);
}

/** What counts toward rank. */
export function standing(agent: Agent, pack: BondPack): Explained {
  const fixed = abilitiesOf(agent.choices, pack);
  const learned = skillsOf(agent, pack).filter((name) => !fixed.includes(name));
  const scores = CHARACTERISTICS.reduce((all, name) => all + characteristic(agent, name, pack).value, 0);
  const levels = learned.reduce((all, name) => all + skillLevel(agent, name, pack).value, 0);
  return explain(scores + levels, pack.promotion, [
    { label: "Characteristics", figure: scores },
    { label: "Skill levels", figure: levels },
  ]);
}
