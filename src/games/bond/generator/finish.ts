import type { Random } from "../../../dice/random.ts";
import type { Options } from "../../../rules/campaign.ts";
import { drawOne, drawWeighted } from "../../../rules/draw.ts";
import { matchName } from "../../../rules/names.ts";
import { defined } from "../../../rules/reading.ts";
import { gearNames } from "../catalogues.ts";
import type { BondChoices } from "../choices.ts";
import type { BondPack } from "../pack.ts";
import { isSwitchedOff } from "../people/switches.ts";
import { pointsOf } from "../points.ts";
import { abilityFor, known, professionFor, weaknessesFor } from "./background.ts";
import { type Brief, CONCEPTS, type Concept, type Pitch } from "./concepts.ts";
import { looksFor } from "./looks.ts";
import { leastScores, spendAll } from "./spending.ts";
import { storyFor } from "./story.ts";
import { syllabusFor } from "./syllabus.ts";

/** The concept that a draft already leans toward, or any for a blank one. */
function conceptFor(draft: BondChoices, pack: BondPack, random: Random): Concept {
  const { skills = {}, characteristics = {} } = draft;
  if (!draft.concept && !draft.skills && !draft.characteristics && !draft.profession) return drawOne(CONCEPTS, random);
  const named = CONCEPTS.find(({ pitches }) => pitches.some(({ text }) => text === draft.concept));
  const fit = (kind: Concept): number => {
    const levels = kind.skills.reduce((all, name, place) => all + (skills[name] ?? 0) / (place + 1), 0);
    const gifts = kind.scores.reduce(
      (all, name, place) => all + Math.max(0, (characteristics[name] ?? 0) - 8) / (place + 1),
      0,
    );
    const past = kind.pitches.some((pitch) => hasPast(draft, pitch, pack)) ? 4 : 0;
    return Math.round(Math.min(60, 1 + levels + gifts + past) ** 4);
  };
  return named ?? drawWeighted(CONCEPTS, fit, random) ?? drawOne(CONCEPTS, random);
}

function hasPast({ profession }: BondChoices, pitch: Pitch, pack: BondPack): boolean {
  return profession?.name !== undefined && matchName(pitch.profession, pack.professions.list) === profession.name;
}

const BRIEFS = new Map(
  CONCEPTS.map((concept) => [
    concept,
    concept.pitches.map((pitch): Brief => {
      const skills = pitch.forte ? [...new Set([pitch.forte, ...concept.skills])] : concept.skills;
      return { ...concept, ...pitch, skills };
    }),
  ]),
);

function briefFor(draft: BondChoices, pack: BondPack, random: Random): Brief {
  const briefs = BRIEFS.get(conceptFor(draft, pack, random)) ?? [];
  const fitting = briefs.filter((brief) => hasPast(draft, brief, pack));
  return briefs.find(({ text }) => text === draft.concept) ?? drawOne(fitting.length > 0 ? fitting : briefs, random);
}

/** As a budget gets tighter, the years, then the looks, then the Weaknesses are chosen for their price. */
const THRIFTS = [0, 1, 2, 3];

/** The priced choices, with all but the spending settled, at the first rank and thrift that can pay for what it holds. */
function foundation(draft: BondChoices, brief: Brief, pack: BondPack, random: Random): BondChoices {
  const ranks = draft.rank === undefined ? Object.keys(pack.ranks.list) : [draft.rank];
  const { game, name, npc, characteristics, skills, ability } = draft;
  let base = draft;
  for (const rank of ranks) {
    for (const thrift of THRIFTS) {
      const profession = professionFor(draft, brief, thrift >= 1, pack, random);
      const { sex, height, weight, appearance } = looksFor(draft, brief, thrift >= 2, pack, random);
      const weaknesses = weaknessesFor(draft, brief, thrift >= 3, pack, random);
      base = {
        game,
        name,
        npc,
        characteristics,
        skills,
        ability,
        rank,
        profession,
        sex,
        height,
        weight,
        appearance,
        weaknesses,
      };
      if (draft.npc || pointsOf(base, pack).left >= 0) return base;
    }
  }
  return base;
}

/** Completes a draft and keeps every choice made. One that no budget can cover stays over it, by as little as it can. */
export function finish(draft: BondChoices, pack: BondPack, random: Random, options?: Options): BondChoices {
  const brief = briefFor(draft, pack, random);
  const least = leastScores(draft, brief, pack);
  const ability = abilityFor(draft, brief, pack, random);
  const base = foundation({ ...draft, ability, characteristics: least }, brief, pack, random);
  const courses = syllabusFor(base, brief, pack, random).filter(({ name }) => !isSwitchedOff(name, options));
  const { characteristics, skills } = spendAll(base, draft, least, brief, courses, pack, random);
  const kit = known([drawOne(brief.guns, random), ...brief.kit], gearNames(pack));
  const { name, concept, motive, ties } = storyFor(draft, brief, base.sex ?? "female", random);
  // The keys are in the order of a character file.
  return defined({
    game: "bond",
    rules: draft.rules,
    name,
    concept,
    motive,
    ties,
    notes: draft.notes,
    npc: draft.npc,
    rank: base.rank,
    sex: base.sex,
    characteristics,
    height: base.height,
    weight: base.weight,
    appearance: base.appearance,
    skills,
    weaknesses: base.weaknesses,
    profession: base.profession,
    ability,
    gear: draft.gear ?? (kit.length > 0 ? kit : undefined),
    role: draft.role,
    survivalPoints: draft.survivalPoints,
  });
}
