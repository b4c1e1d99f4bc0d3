import type { Random } from "../../../dice/random.ts";
import { drawSome, drawWeighted } from "../../../rules/draw.ts";
import { perPack, skillRule } from "../catalogues.ts";
import type { BondChoices } from "../choices.ts";
import type { BondPack } from "../pack.ts";
import { characteristicCost, pointsOf, professionSkills, skillsCost } from "../points.ts";
import { formulaOf, isFreeSkill } from "../scores.ts";
import { CHARACTERISTICS, type Characteristic, isCharacteristic } from "../terms.ts";
import { known } from "./background.ts";
import { type Brief, TRADECRAFT } from "./concepts.ts";

type FullScores = Record<Characteristic, number>;

/** The chosen characteristics, and for the rest the least that the chosen skills allow. */
export function leastScores(draft: BondChoices, brief: Brief, pack: BondPack): FullScores {
  const { characteristics: chosen = {}, skills = {} } = draft;
  const { least, most } = pack.characteristics;
  const scores = {
    Strength: least,
    Dexterity: least,
    Willpower: least,
    Perception: least,
    Intelligence: least,
    ...chosen,
  };
  const open = [...brief.scores, ...CHARACTERISTICS].filter((name) => chosen[name] === undefined);
  const needs = Object.entries(skills)
    .filter(([skill]) => !skillRule(skill, pack)?.uncapped && skill !== draft.ability)
    .map(([skill, level]) => ({
      needed: level - pack.levelCap.overCharacteristic,
      from: formulaOf(skill, pack).filter(isCharacteristic),
    }))
    // A skill that leaves no choice goes first, since what it raises may serve the others.
    .sort((a, b) => a.from.length - b.from.length || b.needed - a.needed);
  for (const { needed, from } of needs) {
    if (from.some((name) => scores[name] >= needed)) continue;
    const [best] = open.filter((name) => from.includes(name)).sort((a, b) => scores[b] - scores[a]);
    if (best) scores[best] = Math.min(most, needed);
  }
  return scores;
}

/** A skill that the generator is free to buy. */
interface Prospect {
  readonly name: string;
  readonly cappedBy: readonly Characteristic[];
  readonly isProfessional: boolean;
  readonly appeal: number;
  level: number;
}

const SCORE_APPEAL = [12, 7, 4];
const SKILL_APPEAL = [24, 14, 10, 7, 6];
/** The share of the points that goes on characteristics. */
const SCORE_SHARE = 0.56;
/** The level that a skill reaches, on average, before another is worth learning. */
const USUAL_LEVEL = 5;
/** Levels left under each cap while anything else can be bought, so that the first experience has somewhere to go. */
const HEADROOM = 2;

const plainSkills = perPack((pack) => {
  const names = Object.keys(pack.skills.list).filter((name) => !skillRule(name, pack)?.subjects);
  return new Map(
    names.map((name) => [
      name,
      { cappedBy: formulaOf(name, pack).filter(isCharacteristic), level: Number(isFreeSkill(name, pack)) },
    ]),
  );
});

function prospectsFor(draft: BondChoices, brief: Brief, pack: BondPack, random: Random): Prospect[] {
  const plain = plainSkills(pack);
  const professional = professionSkills(draft, pack);
  const wanted = [
    ...brief.skills.slice(0, 3),
    "Fire Combat",
    ...brief.skills.slice(3),
    ...drawSome(TRADECRAFT, TRADECRAFT.length, random),
  ];
  const prospects: Prospect[] = [];
  for (const name of new Set([...known(wanted, pack.skills.list), ...plain.keys()])) {
    const skill = plain.get(name);
    if (!skill || name === draft.ability || draft.skills?.[name] !== undefined) continue;
    const appeal = SKILL_APPEAL[prospects.length] ?? 4;
    prospects.push({
      name,
      cappedBy: skill.cappedBy,
      level: skill.level,
      isProfessional: professional.includes(name),
      appeal,
    });
  }
  return prospects;
}

/** Spends what is left, down to the last point that buys anything. `base` is the draft with its `least` scores. */
export function spendAll(
  base: BondChoices,
  draft: BondChoices,
  least: FullScores,
  brief: Brief,
  pack: BondPack,
  random: Random,
): Pick<BondChoices, "characteristics" | "skills"> {
  let { left, earmarked } = pointsOf(base, pack);
  const scores = { ...least };
  const prospects = prospectsFor(base, brief, pack, random);
  const { skill: newSkill, level: newLevel } = pack.skillCosts;
  const { most } = pack.characteristics;

  const scorePrice = (name: Characteristic): number =>
    characteristicCost(scores[name] + 1, pack) - characteristicCost(scores[name], pack);
  /** Raises one characteristic, if that leaves `reserve`. */
  function raiseScore(reserve: number): boolean {
    const appeal = (name: Characteristic): number => {
      const isOpen =
        draft.characteristics?.[name] === undefined && scores[name] < most && scorePrice(name) <= left - reserve;
      return isOpen ? (SCORE_APPEAL[brief.scores.indexOf(name)] ?? 2) * (most + 1 - scores[name]) : 0;
    };
    const name = drawWeighted(CHARACTERISTICS, appeal, random);
    if (!name) return false;
    left -= scorePrice(name);
    scores[name]++;
    return true;
  }

  const priceOf = ({ level }: Prospect): number => (level === 0 ? newSkill : newLevel);
  const subsidy = (skill: Prospect): number => (skill.isProfessional ? Math.min(earmarked, priceOf(skill)) : 0);
  const isAffordable = (skill: Prospect): boolean => priceOf(skill) - subsidy(skill) <= left;
  const capOf = ({ cappedBy }: Prospect): number =>
    (cappedBy.reduce((best, name) => Math.max(best, scores[name]), 0) || most) + pack.levelCap.overCharacteristic;
  function raise(skill: Prospect | undefined): boolean {
    if (!skill) return false;
    const drawn = subsidy(skill);
    left -= priceOf(skill) - drawn;
    earmarked -= drawn;
    skill.level++;
    return true;
  }
  const learn = (): boolean => raise(prospects.find((skill) => skill.level === 0 && isAffordable(skill)));

  const onScores = CHARACTERISTICS.reduce((all, name) => all + characteristicCost(scores[name], pack), 0);
  const onSkills = skillsCost(base, pack);
  const forSkills = Math.max(0, (left + onScores + onSkills) * (1 - SCORE_SHARE) - onSkills);
  while (raiseScore(forSkills));
  // An agent of high rank learns more skills, and also takes each of them further.
  const breadth = Math.floor(1.15 * ((left + earmarked) / Math.max(1, newSkill + USUAL_LEVEL * newLevel)) ** 0.85);
  for (let learned = 0; learned < breadth && learn(); learned++);
  for (const headroom of [HEADROOM, 0]) {
    do {
      const held = prospects.filter(({ level }) => level > 0).map((skill) => ({ skill, cap: capOf(skill) - headroom }));
      const appeal = ({ skill, cap }: (typeof held)[number]): number =>
        skill.level < cap && isAffordable(skill) ? skill.appeal : 0;
      while (raise(drawWeighted(held, appeal, random)?.skill));
    } while (raiseScore(0) || learn());
  }

  const bought = prospects.filter(({ level }) => level > 0).map(({ name, level }): [string, number] => [name, level]);
  const skills = [...Object.entries(base.skills ?? {}), ...bought].sort(([a], [b]) => (a < b ? -1 : 1));
  return { characteristics: scores, skills: skills.length > 0 ? Object.fromEntries(skills) : undefined };
}
