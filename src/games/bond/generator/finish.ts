import type { Random } from "../../../dice/random.ts";
import { drawOne, drawWeighted } from "../../../rules/draw.ts";
import { defined } from "../../../rules/reading.ts";
import { gearNames } from "../catalogues.ts";
import type { BondChoices } from "../choices.ts";
import type { BondPack } from "../pack.ts";
import { pointsOf } from "../points.ts";
import { abilityFor, known, professionFor, weaknessesFor } from "./background.ts";
import { CONCEPTS, type Concept } from "./concepts.ts";
import { looksFor } from "./looks.ts";
import { leastScores, spendAll } from "./spending.ts";
import { storyFor } from "./story.ts";

/** The concept that a draft already leans toward, or any for a blank one. */
function conceptFor(draft: BondChoices, pack: BondPack, random: Random): Concept {
  const { concept = "", skills = {}, characteristics = {}, profession } = draft;
  const pitched = CONCEPTS.find(({ pitches }) => pitches.includes(concept));
  const fit = (kind: Concept): number => {
    const levels = kind.skills.reduce((all, name, place) => all + (skills[name] ?? 0) / (place + 1), 0);
    const gifts = kind.scores.reduce(
      (all, name, place) => all + Math.max(0, (characteristics[name] ?? 0) - 8) / (place + 1),
      0,
    );
    const past = profession?.name && known(kind.professions, pack.professions.list).includes(profession.name) ? 4 : 0;
    return Math.round(Math.min(60, 1 + levels + gifts + past) ** 4);
  };
  return pitched ?? drawWeighted(CONCEPTS, fit, random) ?? drawOne(CONCEPTS, random);
}

/** As a budget gets tighter, the years, then the looks, then the Weaknesses are chosen for their price. */
const THRIFTS = [0, 1, 2, 3];

/** The draft with all but its spending settled, at the first rank and thrift that can pay for what it holds. */
function foundation(draft: BondChoices, concept: Concept, pack: BondPack, random: Random): BondChoices {
  const ranks = draft.rank === undefined ? Object.keys(pack.ranks.list) : [draft.rank];
  let base = draft;
  for (const rank of ranks) {
    for (const thrift of THRIFTS) {
      base = {
        ...draft,
        rank,
        profession: professionFor(draft, concept, thrift >= 1, pack, random),
        ...looksFor(draft, concept, thrift >= 2, pack, random),
        weaknesses: weaknessesFor(draft, concept, thrift >= 3, pack, random),
      };
      if (draft.npc || pointsOf(base, pack).left >= 0) return base;
    }
  }
  return base;
}

/** Completes a draft and keeps every choice made. One that no budget can cover stays over it, by as little as it can. */
export function finish(draft: BondChoices, pack: BondPack, random: Random): BondChoices {
  const concept = conceptFor(draft, pack, random);
  const least = leastScores(draft, concept, pack);
  const ability = abilityFor(draft, concept, pack, random);
  const base = foundation({ ...draft, ability, characteristics: least }, concept, pack, random);
  const { characteristics, skills } = spendAll(base, draft, least, concept, pack, random);
  const kit = known([drawOne(concept.guns, random), ...concept.kit], gearNames(pack));
  // The keys are in the order of a character file.
  return defined({
    game: "bond",
    rules: draft.rules,
    ...storyFor(draft, concept, base.sex ?? "female", random),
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
