import type { Random } from "../../../dice/random.ts";
import { drawWeighted } from "../../../rules/draw.ts";
import { skillRule } from "../catalogues.ts";
import type { BondChoices } from "../choices.ts";
import type { BondPack } from "../pack.ts";
import { characteristicCost, pointsOf, skillsCost } from "../points.ts";
import { formulaOf } from "../scores.ts";
import { CHARACTERISTICS, type Characteristic, isCharacteristic } from "../terms.ts";
import type { Brief } from "./concepts.ts";
import type { Course } from "./syllabus.ts";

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

const SCORE_APPEAL = [12, 7, 4];
/** The share of the points that goes on characteristics. */
const SCORE_SHARE = 0.56;
/** The level that a skill reaches, on average, before another is worth learning. */
const USUAL_LEVEL = 5;
/** Levels left under each cap while anything else can be bought, so that the first experience has somewhere to go. */
const HEADROOM = 2;

/** Spends what is left, down to the last point that buys anything. `base` is the draft with its `least` scores. */
export function spendAll(
  base: BondChoices,
  draft: BondChoices,
  least: FullScores,
  brief: Brief,
  courses: readonly Course[],
  pack: BondPack,
  random: Random,
): Pick<BondChoices, "characteristics" | "skills"> {
  let { left, earmarked } = pointsOf(base, pack);
  const { skill: newSkill, level: newLevel } = pack.skillCosts;
  const { most } = pack.characteristics;

  const scores = { ...least };
  const priceAbove = (score: number): number =>
    score < most ? characteristicCost(score + 1, pack) - characteristicCost(score, pack) : Number.POSITIVE_INFINITY;
  const gifts = CHARACTERISTICS.filter((name) => draft.characteristics?.[name] === undefined).map((name) => ({
    name,
    score: least[name],
    price: priceAbove(least[name]),
    appeal: SCORE_APPEAL[brief.scores.indexOf(name)] ?? 2,
  }));
  /** Raises one characteristic, if that leaves `reserve`. The lower it is, the likelier, so that none is left behind. */
  function raiseScore(reserve: number): boolean {
    const spare = left - reserve;
    const gift = drawWeighted(
      gifts,
      ({ score, price, appeal }) => (price > spare ? 0 : appeal * (most + 1 - score) ** 2),
      random,
    );
    if (!gift) return false;
    left -= gift.price;
    scores[gift.name] = ++gift.score;
    gift.price = priceAbove(gift.score);
    return true;
  }

  const priceOf = ({ level }: Course): number => (level === 0 ? newSkill : newLevel);
  const subsidy = (skill: Course): number => (skill.isProfessional ? Math.min(earmarked, priceOf(skill)) : 0);
  const isAffordable = (skill: Course): boolean => priceOf(skill) - subsidy(skill) <= left;
  const capOf = ({ cappedBy }: Course): number =>
    (cappedBy.reduce((best, name) => Math.max(best, scores[name]), 0) || most) + pack.levelCap.overCharacteristic;
  function raise(skill: Course | undefined): boolean {
    if (!skill) return false;
    const drawn = subsidy(skill);
    left -= priceOf(skill) - drawn;
    earmarked -= drawn;
    skill.level++;
    return true;
  }
  const learn = (): boolean => raise(courses.find((skill) => skill.level === 0 && isAffordable(skill)));

  const onScores = CHARACTERISTICS.reduce((all, name) => all + characteristicCost(scores[name], pack), 0);
  const onSkills = skillsCost(base, pack);
  const forSkills = Math.max(0, (left + onScores + onSkills) * (1 - SCORE_SHARE) - onSkills);
  while (raiseScore(forSkills));
  // An agent of high rank learns more skills, and also takes each of them further.
  const breadth = Math.floor(1.15 * ((left + earmarked) / Math.max(1, newSkill + USUAL_LEVEL * newLevel)) ** 0.85);
  for (let learned = 0; learned < breadth && learn(); learned++);
  /** Buys levels until no more can be bought. A skill that cannot rise leaves the draw, whose total is kept running. */
  function train(headroom: number): void {
    const open = courses.filter(({ level }) => level > 0).map((skill) => ({ skill, cap: capOf(skill) - headroom }));
    let total = open.reduce((all, { skill }) => all + skill.appeal, 0);
    while (total > 0) {
      let ticket = random(total);
      for (const entry of open) {
        ticket -= entry.skill.appeal;
        if (ticket > 0) continue;
        if (entry.skill.level < entry.cap && isAffordable(entry.skill)) raise(entry.skill);
        else total -= open.splice(open.indexOf(entry), 1)[0]?.skill.appeal ?? 0;
        break;
      }
    }
  }
  for (const headroom of [HEADROOM, 0]) {
    do train(headroom);
    while (raiseScore(0) || learn());
  }

  const bought = courses.filter(({ level }) => level > 0).map(({ name, level }): [string, number] => [name, level]);
  const skills = [...Object.entries(base.skills ?? {}), ...bought].sort(([a], [b]) => (a < b ? -1 : 1));
  return { characteristics: scores, skills: skills.length > 0 ? Object.fromEntries(skills) : undefined };
}
