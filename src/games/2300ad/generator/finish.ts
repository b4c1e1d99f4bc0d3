import type { Random } from "../../../dice/random.ts";
import { drawOne, drawSome, drawWeighted } from "../../../rules/draw.ts";
import { entryOf } from "../../../rules/names.ts";
import { defined } from "../../../rules/reading.ts";
import { carrying } from "../body.ts";
import { type Career, careerOf, careerTitle } from "../career.ts";
import { CHARACTERISTICS } from "../characteristics.ts";
import type { AdChoices } from "../choices.ts";
import { filmKit } from "../film-kit.ts";
import type { AdPack } from "../pack.ts";
import { CONCEPTS, type Concept, conceptsIn } from "./concepts.ts";
import { buyTraining, placeBackground, pointsLeft, trainingNeeded } from "./levels.ts";
import { rollScores, shareScores } from "./scores.ts";
import { drawMotive, drawNationality, drawPerson, drawTies, finishLanguages } from "./story.ts";

/** Completes a draft. It only adds: what was chosen stays, even where that leaves the draft illegal. */
export function finish(draft: AdChoices, pack: AdPack, random: Random): AdChoices {
  const method = draft.method ?? "points";
  const rolled = method === "rolled" ? rollScores(draft, pack, random) : undefined;
  const described = conceptsIn(draft.concept);
  const careerName = draft.career ?? drawCareer(draft, described, pack, random);
  const career = careerOf(careerName, pack) ?? { initial: {}, primary: [] };
  const concept =
    described.find((concept) => concept.career === careerName) ??
    described[0] ??
    drawConcept({ ...draft, characteristics: rolled ?? draft.characteristics }, careerName, random) ??
    improvise(careerName, career, pack, random);

  const characteristics = rolled ?? shareScores(draft, concept.best, pack, random);
  const line = draft.concept ?? drawOne(Object.keys(concept.lines), random);
  const promised = entryOf(concept.lines, line);
  // A hero can use the gun that they will be given.
  const gun = draft.gear.length > 0 ? undefined : entryOf(pack.weapons.list, concept.weapon)?.skill;
  const needed = gun === undefined || gun in career.initial || gun in draft.training ? undefined : gun;
  const wishes = { first: needed, rest: concept.background };
  const background = placeBackground(draft.background, characteristics.education, wishes, pack, random);
  const training = buyTraining(
    { ...draft, background },
    career,
    { first: promised, rest: concept.training },
    pack,
    random,
  );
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
    concept: line,
    motive: draft.motive ?? drawMotive(random),
    ties: draft.ties ?? drawTies(nationality, random),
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
function drawCareer(draft: AdChoices, described: readonly Concept[], pack: AdPack, random: Random): string {
  const careers = Object.entries(pack.careers.list);
  const ease = ([, career]: [string, Career]): number =>
    Math.max(0, 1 + pointsLeft(trainingNeeded(draft, career, pack), career, pack)) ** 2;
  const fitting = careers.filter(([name]) => described.some(({ career }) => career === name));
  return (drawWeighted(fitting, ease, random) ?? drawWeighted(careers, ease, random) ?? drawOne(careers, random))[0];
}

/** One of the career's concepts, favouring those that fit the scores and skills so far. */
function drawConcept(draft: AdChoices, career: string, random: Random): Concept | undefined {
  function fit({ best, training, background }: Concept): number {
    const talent = best.reduce((total, name) => total + Math.max(0, (draft.characteristics[name] ?? 0) - 11), 0);
    const trained = training.filter((skill) => skill in draft.training).length;
    const raised = background.filter((skill) => skill in draft.background).length;
    return (1 + talent + 6 * trained + 2 * raised) ** 2;
  }
  return drawWeighted(CONCEPTS, (concept) => (concept.career === career ? fit(concept) : 0), random);
}

/** A concept for a career of the group's own. */
function improvise(name: string, career: Career, pack: AdPack, random: Random): Concept {
  const own = [...Object.keys(career.initial), ...career.primary];
  const training = drawSome(own, 4, random);
  const near = pack.background.skills.filter((skill) => own.includes(skill) || career.related?.includes(skill));
  const title = careerTitle(name, pack);
  const [signature] = training;
  return {
    career: name,
    roles: "",
    lines: signature ? { [`${title}, known on three worlds for ${signature}`]: signature } : { [title]: "" },
    best: drawSome(CHARACTERISTICS, 3, random),
    background: drawSome(near, 3, random),
    training,
    weapon: "",
  };
}
