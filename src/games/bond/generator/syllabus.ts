import type { Random } from "../../../dice/random.ts";
import { drawSome } from "../../../rules/draw.ts";
import { perPack, skillRule } from "../catalogues.ts";
import type { BondChoices } from "../choices.ts";
import type { BondPack } from "../pack.ts";
import { professionSkills } from "../points.ts";
import { formulaOf, isFreeSkill } from "../scores.ts";
import { type Characteristic, isCharacteristic } from "../terms.ts";
import { known } from "./background.ts";
import { type Brief, TRADECRAFT } from "./concepts.ts";

/** A skill that the generator is free to buy. */
export interface Course {
  readonly name: string;
  readonly cappedBy: readonly Characteristic[];
  readonly isProfessional: boolean;
  readonly appeal: number;
  level: number;
}

const SKILL_APPEAL = [24, 14, 10, 7, 6];

const plainSkills = perPack((pack) => {
  const names = Object.keys(pack.skills.list).filter((name) => !skillRule(name, pack)?.subjects);
  return new Map(
    names.map((name) => [
      name,
      { cappedBy: formulaOf(name, pack).filter(isCharacteristic), level: Number(isFreeSkill(name, pack)) },
    ]),
  );
});

/** Every skill that the draft leaves open, the most wanted first. */
export function syllabusFor(draft: BondChoices, brief: Brief, pack: BondPack, random: Random): Course[] {
  const plain = plainSkills(pack);
  const professional = professionSkills(draft, pack);
  const wanted = [
    ...brief.skills.slice(0, 3),
    "Fire Combat",
    ...brief.skills.slice(3),
    ...drawSome(TRADECRAFT, TRADECRAFT.length, random),
  ];
  const courses: Course[] = [];
  for (const name of new Set([...known(wanted, pack.skills.list), ...plain.keys()])) {
    const skill = plain.get(name);
    if (!skill || name === draft.ability || draft.skills?.[name] !== undefined) continue;
    const appeal = SKILL_APPEAL[courses.length] ?? 4;
    courses.push({
      name,
      cappedBy: skill.cappedBy,
      level: skill.level,
      isProfessional: professional.includes(name),
      appeal,
    });
  }
  return courses;
}
