import type { Random } from "../../dice/random.ts";
import { careerOf, careerTitle, levelPrice } from "../../games/2300ad/career.ts";
import { CHARACTERISTICS, titleOf } from "../../games/2300ad/characteristics.ts";
import type { AdChoices } from "../../games/2300ad/choices.ts";
import { rollScores } from "../../games/2300ad/generator/scores.ts";
import { goodsOf } from "../../games/2300ad/goods.ts";
import { COMMON_LANGUAGES } from "../../games/2300ad/languages.ts";
import { moneyText } from "../../games/2300ad/options.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import type { AdSheet } from "../../games/2300ad/sheet.ts";
import { count } from "../../rules/words.ts";
import { offersOf, type Question, type Topic } from "../questions.ts";

export function topics(choices: AdChoices, pack: AdPack): Topic[] {
  const { characteristics, rolling } = pack;
  const careers = Object.keys(pack.careers.list).map((value) => ({ value, label: careerTitle(value, pack) }));
  const methods = [
    { value: "points", label: `Share ${pack.pointBuy.points} points` },
    { value: "rolled", label: `Roll ${rolling.dice}D${rolling.sides} for each` },
  ];
  const species: Question = {
    kind: "one",
    label: "Species",
    path: ["species"],
    offers: offersOf(Object.keys(pack.species.list)),
  };
  const career = careerOf(choices.career, pack);
  const skills = Object.keys(pack.skills.list)
    .map((value) => ({ value, price: career ? levelPrice(value, career, pack) : 0 }))
    .sort((a, b) => a.price - b.price)
    .map(({ value, price }) => ({ value, hint: price > 0 ? `${count(price, "point")} a level` : undefined }));
  const goods = Object.entries(goodsOf(pack)).map(([value, { kg, price }]) => ({
    value,
    hint: `${kg} kg, costs ${price}`,
  }));
  return [
    {
      label: "Career and method",
      questions: [
        { kind: "one", label: "Career", path: ["career"], offers: careers },
        { kind: "one", label: "Characteristics", path: ["method"], offers: methods },
        ...(species.offers.length > 1 ? [species] : []),
      ],
    },
    {
      label: "Characteristics",
      questions: CHARACTERISTICS.map((name) => ({
        kind: "text",
        label: titleOf(name),
        path: ["characteristics", name],
        example: `${characteristics.least} to ${characteristics.most}`,
      })),
    },
    {
      label: "Background skills",
      questions: [
        { kind: "levels", label: "Background", path: ["background"], offers: offersOf(pack.background.skills) },
      ],
    },
    { label: "Career skills", questions: [{ kind: "levels", label: "Training", path: ["training"], offers: skills }] },
    {
      label: "Languages",
      questions: [
        { kind: "text", label: "Native language", path: ["languages", "native"], example: "German" },
        { kind: "text", label: "Local language of rule", path: ["languages", "rule"], example: "French" },
        {
          kind: "some",
          label: `From ${pack.languages.skill}`,
          path: ["languages", "extra"],
          offers: offersOf([...COMMON_LANGUAGES, ...(choices.languages.extra ?? [])]),
        },
      ],
    },
    { label: "Gear", questions: [{ kind: "some", label: "Gear", path: ["gear"], offers: goods }] },
  ];
}

export function budget({ budgets: { points, background, training }, money, currency }: AdSheet): string {
  const left = [
    points && count(points.left, "point"),
    count(background.left, "background level"),
    count(training.left, "career point"),
    moneyText(money.value, currency),
  ];
  return `Left: ${left.filter(Boolean).join(", ")}`;
}

export function settled(choices: AdChoices, pack: AdPack, random: Random): AdChoices {
  return choices.method === "rolled" ? { ...choices, characteristics: rollScores(choices, pack, random) } : choices;
}
