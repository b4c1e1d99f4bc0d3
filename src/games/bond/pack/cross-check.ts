import * as z from "zod/mini";
import { entryOf, matchName, type Names, nearestName } from "../../../rules/names.ts";
import { SEXES } from "../../../rules/people-names.ts";
import type { Path } from "../../../rules/problem.ts";
import { CHARACTERISTIC_NAMES } from "../terms.ts";
import type { backgroundRules } from "./background.ts";
import type { creationRules } from "./creation.ts";
import type { experienceRules } from "./experience.ts";
import type { resolutionRules } from "./resolution.ts";
import type { skillRules } from "./skills.ts";

type Shape = ReturnType<typeof backgroundRules> &
  ReturnType<typeof creationRules> &
  ReturnType<typeof experienceRules> &
  ReturnType<typeof resolutionRules> &
  ReturnType<typeof skillRules>;
type Sections = z.infer<z.ZodMiniObject<Shape>>;
type Fault = readonly [path: Path, message: string];

/** Finds the rules that a house overlay has put at odds with one another. */
export function crossCheck() {
  return z.superRefine<Sections>((pack, context) => {
    for (const [path, message] of [...rankFaults(pack), ...tableFaults(pack), ...formulaFaults(pack)]) {
      context.addIssue({ code: "custom", path: [...path], message });
    }
  });
}

function* rankFaults({ ranks, heroPoints, awards }: Sections): Generator<Fault> {
  for (const rank of Object.keys(ranks.list)) {
    const missing = `needs an entry for the rank "${rank}"`;
    if (entryOf(heroPoints.start, rank) === undefined) yield [["heroPoints", "start"], missing];
    if (!entryOf(awards.byRank, rank)) yield [["awards", "byRank"], missing];
  }
}

function* tableFaults(pack: Sections): Generator<Fault> {
  const { characteristics, characteristicCosts, build, ease } = pack;
  for (const key of ["ranks", "appearances", "skills"] as const) {
    if (Object.keys(pack[key].list).length === 0) yield [[key, "list"], "needs at least one entry"];
  }
  if (characteristics.least > characteristics.most) yield [["characteristics", "least"], "must not be above most"];
  for (let score = characteristics.least; score <= characteristics.most; score++) {
    if (characteristicCosts.total[score] !== undefined) continue;
    yield [["characteristicCosts", "total"], `needs a price for a score of ${score}`];
  }
  if (!isRising(ease.ladder)) yield [["ease", "ladder"], "must be in rising order"];
  if (!ease.ladder.includes(ease.start)) yield [["ease", "start"], "must be on the ladder"];
  for (const sex of SEXES) {
    for (const [unit, tops] of Object.entries(build[sex])) {
      if (tops.length === build.rows.length - 1 && isRising(tops)) continue;
      yield [["build", sex, unit], `needs ${build.rows.length - 1} rising figures, one for each row but the last`];
    }
  }
}

function* formulaFaults({ skills }: Sections): Generator<Fault> {
  const scores: Names = { ...skills.list, ...CHARACTERISTIC_NAMES };
  for (const [skill, { formula }] of Object.entries(skills.list)) {
    for (const part of formula.filter((name) => matchName(name, scores) === undefined)) {
      const offer = `Did you mean "${nearestName(part, scores)}"`;
      yield [["skills", "list", skill, "formula"], `names "${part}", which is no characteristic or skill. ${offer}`];
    }
  }
}

function isRising(figures: readonly number[]): boolean {
  return figures.every((figure, index) => index === 0 || figure > (figures[index - 1] ?? 0));
}
