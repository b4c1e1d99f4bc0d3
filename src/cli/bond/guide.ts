import { gearNames } from "../../games/bond/catalogues.ts";
import type { BondChoices } from "../../games/bond/choices.ts";
import { appearancesIn } from "../../games/bond/looks.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import type { BondSheet } from "../../games/bond/sheet.ts";
import { CHARACTERISTICS } from "../../games/bond/terms.ts";
import { entryOf } from "../../rules/names.ts";
import { offersOf, type Question, type Topic } from "../questions.ts";

export function topics(choices: BondChoices, pack: BondPack): Topic[] {
  const { words, characteristics, abilities, professions, skillCosts } = pack;
  const ranks = Object.entries(pack.ranks.list).sort(([, a], [, b]) => a.points - b.points);
  const rankOffers = ranks.map(([value, { title, points }]) => ({ value, label: title, hint: `${points} points` }));
  const faces = appearancesIn(pack).map(([value, { cost, fame }]) => ({
    value,
    hint: `costs ${cost}, ${words.fame} ${fame}`,
  }));
  const skills = Object.entries(pack.skills.list).filter(([, { subjects }]) => !subjects);
  const weaknesses = Object.entries(pack.weaknesses.list).filter(([, { begins }]) => !begins);
  const profession = entryOf(professions.list, choices.profession?.name ?? "");
  const ability: Question = {
    kind: "one",
    label: "One skill at a fixed chance",
    path: ["ability"],
    offers: offersOf(abilities.pickOne),
  };
  const service: Question[] = [
    { kind: "text", label: "Years in it", path: ["profession", "years"], example: `1 to ${pack.years.most}` },
    {
      kind: "some",
      label: "Fields of Experience",
      path: ["profession", "fields"],
      offers: offersOf([...(profession?.fields ?? []), ...professions.generalFields]),
    },
  ];
  return [
    { label: "Rank", questions: [{ kind: "one", label: "Rank", path: ["rank"], offers: rankOffers }] },
    {
      label: "Characteristics",
      questions: CHARACTERISTICS.map((name) => ({
        kind: "text",
        label: name,
        path: ["characteristics", name],
        example: `${characteristics.least} to ${characteristics.most}`,
      })),
    },
    {
      label: "Skills",
      questions: [
        {
          kind: "levels",
          label: `A skill costs ${skillCosts.skill}, and each further level ${skillCosts.level}`,
          path: ["skills"],
          offers: skills.map(([value, { formula }]) => ({ value, hint: formula.join(" and ") })),
        },
        ...(abilities.pickOne.length > 0 ? [ability] : []),
      ],
    },
    {
      label: "Looks",
      questions: [
        { kind: "one", label: "Columns for height and weight", path: ["sex"], offers: offersOf(["female", "male"]) },
        { kind: "text", label: "Height", path: ["height"], example: `5'9" or 175 cm` },
        { kind: "text", label: "Weight", path: ["weight"], example: "165 lb or 75 kg" },
        { kind: "one", label: "Appearance", path: ["appearance"], offers: faces },
      ],
    },
    {
      label: "Profession",
      questions: [
        {
          kind: "one",
          label: "Profession",
          path: ["profession", "name"],
          offers: offersOf(Object.keys(professions.list)),
        },
        ...(profession ? service : []),
      ],
    },
    {
      label: "Weaknesses and gear",
      questions: [
        {
          kind: "some",
          label: `Weaknesses, ${pack.weaknessChecks.most} at most`,
          path: ["weaknesses"],
          offers: weaknesses.map(([value, { points }]) => ({ value, hint: `gains ${points}` })),
        },
        {
          kind: "some",
          label: "Gear",
          path: ["gear"],
          offers: offersOf(Object.keys(gearNames(pack)).filter((name) => !entryOf(pack.gadgets.list, name))),
        },
      ],
    },
  ];
}

export function budget({ points: { budget, spent }, words }: BondSheet): string {
  const left = budget.value - spent.value;
  return left < 0 ? `${-left} ${words.points} too many` : `${left} of ${budget.value} ${words.points} left`;
}
