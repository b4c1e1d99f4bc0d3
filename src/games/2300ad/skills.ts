import { type Explained, sum } from "../../rules/explained.ts";
import { careerOf, careerTitle } from "./career.ts";
import type { AdChoices } from "./choices.ts";
import { overruled } from "./overrule.ts";
import type { AdPack } from "./pack.ts";
import type { AdPlay } from "./play.ts";

export interface Skill {
  readonly name: string;
  readonly level: Explained;
}

/** Every skill that the hero has, even at level 0, by name. */
export function skillsOf(choices: AdChoices, play: AdPlay, pack: AdPack): Skill[] {
  const sources = [
    { label: careerTitle(choices.career ?? "", pack), levels: careerOf(choices.career, pack)?.initial ?? {} },
    { label: "Background", levels: choices.background },
    { label: "Career points", levels: choices.training },
    { label: "Experience", levels: play.levels },
  ];
  const granted = Object.keys(play.overrules).flatMap((key) => (key.startsWith("skills.") ? [key.slice(7)] : []));
  const names = new Set(granted);
  for (const { levels } of sources) for (const name of Object.keys(levels)) names.add(name);
  return [...names]
    .sort()
    .map((name) => {
      const terms = sources
        .filter(({ levels }) => Object.hasOwn(levels, name))
        .map(({ label, levels }) => ({ label, figure: levels[name] ?? 0 }));
      return { name, level: overruled(sum(pack.levels, terms), `skills.${name}`, play) };
    })
    .filter(({ level }) => level.value >= 0);
}

/** Nothing, for a skill that they lack. */
export function levelOf(skills: readonly Skill[], name: string): number | undefined {
  return skills.find((skill) => skill.name === name)?.level.value;
}

/** The highest levels first, and among equals by name. */
export function bestFirst(skills: readonly Skill[]): Skill[] {
  return skills.toSorted((first, second) => second.level.value - first.level.value);
}
