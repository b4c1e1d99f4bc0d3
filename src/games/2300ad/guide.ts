import type { Guide } from "../../rules/guide.ts";
import { goodsOf } from "./goods.ts";
import { DERIVED } from "./overrule.ts";
import type { AdPack } from "./pack.ts";

export function guideTo(pack: AdPack): Guide {
  const skills = Object.keys(pack.skills.list);
  const difficulties = Object.keys(pack.difficulties.list);
  return {
    chapters: [
      { title: "Making a hero", from: "characteristics" },
      { title: "Body and load", from: "mass" },
      { title: "Tasks", from: "task" },
      { title: "Between scenes", from: "advancement" },
      { title: "Equipment", from: "weapons" },
    ],
    mostUsed: ["task", "difficulties", "fumble", "topFace", "unskilled", "aptitude", "haste", "weapons", "armour"],
    additions: {
      career: ["careers", "list"],
      skill: ["skills", "list"],
      species: ["species", "list"],
      weapon: ["weapons", "list"],
      armour: ["armour", "list"],
      gear: ["gear", "list"],
    },
    labels: {
      ...Object.fromEntries(Object.entries(DERIVED).map(([key, { title }]) => [key, title])),
      av: "AV",
      dpv: "DPV",
      kg: "kg",
      leastDpv: "Least DPV",
      baseKg: "Base, kg",
      kgPerLevel: "kg for each level",
      kgPerStrength: "kg for each point of Strength",
      loadKg: "Load",
      range: "Range, m",
      least: "Lowest",
      most: "Highest",
      initial: "Initial skills",
      primary: "Primary",
      caps: "Most background levels",
      prices: "Points for a level",
      "difficulties.step": "One level of difficulty",
      "fumble.upTo": "Faces up to",
      "afterFailure.upTo": "Totals up to",
      "afterFailure.difficulty": "Determination task",
      "languages.perLevel": "Languages for each level",
      "money.start": "Starting sum",
      "selling.percent": "Percent of the price",
      "species.kg": "Added mass, kg",
    },
    headings: {},
    names: {
      skill: skills,
      skills,
      caps: skills,
      initial: skills,
      primary: skills,
      related: skills,
      usual: difficulties,
      difficulty: difficulties,
      gear: Object.keys(goodsOf(pack)),
    },
    words: {},
  };
}
