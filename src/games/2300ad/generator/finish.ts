import type { Random } from "../../../dice/random.ts";
import { drawOne, drawSome, drawWeighted } from "../../../rules/draw.ts";
import { defined } from "../../../rules/reading.ts";
import { carrying } from "../body.ts";
import { type Career, careerOf, careerTitle } from "../career.ts";
import { CHARACTERISTICS } from "../characteristics.ts";
import type { AdChoices } from "../choices.ts";
import { filmKit } from "../film-kit.ts";
import type { AdPack } from "../pack.ts";
import { CONCEPTS, type Concept } from "./concepts.ts";
import { buyTraining, placeBackground, pointsLeft, trainingNeeded } from "./levels.ts";
import { rollScores, shareScores } from "./scores.ts";
import { drawMotive, drawNationality, drawPerson, drawTies, finishLanguages } from "./story.ts";

/** Completes a draft. It only adds: what was chosen stays, even where that leaves the draft illegal. */
export function finish(draft: AdChoices, pack: AdPack, random: Random): AdChoices {
  const method = draft.method ?? "points";
  const rolled = method === "rolled" ? rollScores(draft, pack, random) : undefined;
  const careerName = draft.career ?? drawCareer(draft, pack, random);
  const career = careerOf(careerName, pack) ?? { initial: {}, primary: [] };
  const concept =
    drawConcept({ ...draft, characteristics: rolled ?? draft.characteristics }, careerName, random) ??
    improvise(careerName, career, pack, random);

  const characteristics = rolled ?? shareScores(draft, concept.best, pack, random);
  const background = placeBackground(draft.background, characteristics.education, concept.background, pack, random);
  const training = buyTraining({ ...draft, background }, career, concept.training, pack, random);
  function levelOf(skill: string): number | undefined {
    const parts = [career.initial[skill], background[skill], training[skill]].filter((part) => part !== undefined);
    return parts.length > 0 ? parts.reduce((total, part) => total + part) : undefined;
  }

  const nationality = drawNationality(draft, random);
  const extras = (levelOf(pack.languages.skill) ?? 0) * pack.languages.perLevel;
  return defined({
    game: draft.game,
    rules: draft.rules,
    name: draft.name || drawPerson(nationality, random),
    concept: draft.concept ?? drawOne(concept.lines, random),
    motive: draft.motive ?? drawMotive(random),
    ties: draft.ties ?? drawTies(random),
    notes: draft.notes,
    npc: draft.npc,
    method,
    species: draft.species,
    characteristics,
    career: careerName,
    background,
    training,
    languages: finishLanguages(draft.languages, nationality, extras, random),
    gear:
      draft.gear.length > 0
        ? draft.gear
        : filmKit(levelOf, carrying(characteristics.strength, pack).value, pack, concept.weapon),
  });
}

/** A career that can pay for the training already chosen, and the more likely the less that it pays. */
function drawCareer(draft: AdChoices, pack: AdPack, random: Random): string {
  const careers = Object.entries(pack.careers.list);
  const ease = ([, career]: [string, Career]): number =>
    Math.max(0, 1 + pointsLeft(trainingNeeded(draft, career, pack), career, pack)) ** 2;
  return (drawWeighted(careers, ease, random) ?? drawOne(careers, random))[0];
}

/** One of the career's concepts, favouring those that fit the scores and skills so far. */
function drawConcept(draft: AdChoices, career: string, random: Random): Concept | undefined {
  function fit({ lines, best, training, background }: Concept): number {
    const talent = best.reduce((total, name) => total + Math.max(0, (draft.characteristics[name] ?? 0) - 11), 0);
    const trained = training.filter((skill) => skill in draft.training).length;
    const raised = background.filter((skill) => skill in draft.background).length;
    return lines.includes(draft.concept ?? "") ? 1_000_000 : (1 + talent + 6 * trained + 2 * raised) ** 2;
  }
  return drawWeighted(CONCEPTS, (concept) => (concept.career === career ? fit(concept) : 0), random);
}

/** A concept for a career of the group's own. */
function improvise(name: string, career: Career, pack: AdPack, random: Random): Concept {
  const training = drawSome([...Object.keys(career.initial), ...career.primary], 4, random);
  const title = careerTitle(name, pack);
  const [signature] = training;
  return {
    career: name,
    lines: [signature ? `${title}, known on three worlds for ${signature}` : title],
    best: drawSome(CHARACTERISTICS, 3, random),
    background: drawSome(pack.background.skills, 3, random),
    training,
    weapon: "",
  };
}
