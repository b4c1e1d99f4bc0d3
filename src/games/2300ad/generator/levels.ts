import type { Random } from "../../../dice/random.ts";
import { drawWeighted } from "../../../rules/draw.ts";
import { backgroundCap, totalLevels } from "../budgets.ts";
import { type Career, levelPrice } from "../career.ts";
import type { AdChoices, Levels } from "../choices.ts";
import { speechOf } from "../languages.ts";
import type { AdPack } from "../pack.ts";

/** The skills that a concept asks for: one that it cannot do without, and the rest in order. */
interface Wishes {
  readonly first?: string;
  readonly rest: readonly string[];
}

/** Favours the first wishes, and spreads out as a skill climbs. */
function appeal(skill: string, wishes: readonly string[], level: number): number {
  return level >= 4 ? 0 : Math.ceil((12 * (wishes.length - wishes.indexOf(skill) + 1)) / (1 + level));
}

export function placeBackground(
  chosen: Levels,
  education: number,
  { first, rest: wishes }: Wishes,
  pack: AdPack,
  random: Random,
): Levels {
  const placed = { ...chosen };
  const hasRoom = (skill: string): boolean => (placed[skill] ?? 0) < backgroundCap(skill, pack);
  for (let left = Math.floor(education / pack.background.educationPerLevel) - totalLevels(placed); left > 0; left--) {
    const skill =
      (first !== undefined && !placed[first] && hasRoom(first) ? first : undefined) ??
      drawWeighted(wishes, (skill) => (hasRoom(skill) ? appeal(skill, wishes, 2 * (placed[skill] ?? 0)) : 0), random) ??
      drawWeighted(pack.background.skills, (skill) => Number(hasRoom(skill)), random);
    if (skill === undefined) break;
    placed[skill] = (placed[skill] ?? 0) + 1;
  }
  return placed;
}

/** The training chosen, with the Linguistics that the languages chosen call for. */
export function trainingNeeded({ training, background, languages }: AdChoices, career: Career, pack: AdPack): Levels {
  const { skill, perLevel } = pack.languages;
  if (!languages.extra || perLevel === 0) return training;
  const level = (career.initial[skill] ?? 0) + (background[skill] ?? 0) + (training[skill] ?? 0);
  const short = Math.ceil(-speechOf(languages, [], level, pack).open / perLevel);
  return short > 0 ? { ...training, [skill]: (training[skill] ?? 0) + short } : training;
}

export function pointsLeft(training: Levels, career: Career, pack: AdPack): number {
  return Object.entries(training).reduce(
    (left, [skill, levels]) => left - levels * levelPrice(skill, career, pack),
    pack.training.points,
  );
}

export function buyTraining(
  choices: AdChoices,
  career: Career,
  { first, rest: wishes }: Wishes,
  pack: AdPack,
  random: Random,
): Levels {
  const needed = trainingNeeded(choices, career, pack);
  const bought = { ...(pointsLeft(needed, career, pack) < 0 ? choices.training : needed) };
  let left = pointsLeft(bought, career, pack);
  const isOpen = (skill: string): boolean =>
    Object.hasOwn(pack.skills.list, skill) && levelPrice(skill, career, pack) <= left;
  const level = (skill: string): number =>
    (career.initial[skill] ?? 0) + (choices.background[skill] ?? 0) + (bought[skill] ?? 0);
  const paid = (skill: string): number => (bought[skill] ?? 0) * levelPrice(skill, career, pack);
  // What the hero is known for comes first: two levels of it if they are cheap, and else one.
  const signatures = [first, wishes[0]].filter((skill) => skill !== undefined);
  const isOwed = (skill: string): boolean => isOpen(skill) && paid(skill) < 2 && level(skill) < 4;
  // A second dear level would leave no points for anything else.
  const isWanted = (skill: string): boolean =>
    isOpen(skill) && (paid(skill) === 0 || paid(skill) + levelPrice(skill, career, pack) < pack.training.points);
  while (left > 0) {
    const skill =
      signatures.find(isOwed) ??
      drawWeighted(wishes, (skill) => (isWanted(skill) ? appeal(skill, wishes, level(skill)) : 0), random) ??
      drawWeighted([...Object.keys(career.initial), ...career.primary], (skill) => Number(isOpen(skill)), random) ??
      drawWeighted(Object.keys(pack.skills.list), (skill) => Number(isOpen(skill)), random);
    if (skill === undefined) break;
    bought[skill] = (bought[skill] ?? 0) + 1;
    left -= levelPrice(skill, career, pack);
  }
  return bought;
}
