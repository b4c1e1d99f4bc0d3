import { gadgetEffect, type Possession } from "../../games/bond/gear.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import { type BondSheet, WOUND_NAMES } from "../../games/bond/sheet.ts";
import { entryOf } from "../../rules/names.ts";
import { count, signed } from "../../rules/words.ts";
import { type Block, type Figure, facts, figure, storyOf, withoutEmpty } from "../printed.ts";

export function printed(sheet: BondSheet, pack: BondPack): Block[] {
  const { words, choices } = sheet;
  const { name: profession, years = 0, fields } = choices.profession ?? {};
  return withoutEmpty([
    {
      kind: "figures",
      title: "Characteristics",
      figures: Object.entries(sheet.characteristics).map(([name, score]) => figure(name, score)),
    },
    { kind: "figures", title: "In the field", figures: fieldFigures(sheet) },
    {
      kind: "table",
      title: "Skills",
      head: ["Skill", "Level", words.primaryChance],
      align: "lrr",
      rows: sheet.skills.map(({ name, level, chance, fixed }) => ({
        cells: [name, fixed ? "fixed" : level.value, chance.value],
        why: chance,
      })),
    },
    {
      kind: "table",
      title: "Gear",
      head: ["Item", "Details"],
      align: "ll",
      rows: sheet.gear.map((item) => ({
        cells: [item.count > 1 ? `${item.name} × ${item.count}` : item.name, detailsOf(item, pack)],
      })),
    },
    facts("Background", {
      Looks: [choices.sex, choices.height, choices.weight, choices.appearance].filter((look) => look !== undefined),
      Profession: profession && `${profession}, ${count(years, "year")}`,
      Fields: fields,
      Weaknesses: choices.weaknesses,
      Scars: sheet.scars,
      Overruled: Object.entries(sheet.overrules)
        .map(([what, { by, reason }]) => `${what} ${signed(by)}: ${reason}`)
        .join("\n"),
    }),
    { kind: "figures", title: "Career", figures: careerFigures(sheet) },
    storyOf(choices),
  ]);
}

function fieldFigures(sheet: BondSheet): Figure[] {
  const { words, choices } = sheet;
  return [
    figure(`${choices.npc ? words.survivalPoint : words.heroPoint}s`, sheet.heroPoints),
    { label: "Wound", value: WOUND_NAMES[sheet.wound].replace(" wound", "") },
    figure(words.fame, sheet.fame),
    figure("Speed", sheet.speed),
    figure(words.damageClass, sheet.damageClass),
    figure("Carries", sheet.carryLb, "lb"),
    figure("Stamina", sheet.staminaHours, "h"),
    figure("Runs or swims", sheet.runMinutes, "min"),
    figure("Age", sheet.age),
  ];
}

function careerFigures(sheet: BondSheet): Figure[] {
  const { points, nextRank, standing, money } = sheet;
  if (sheet.choices.npc) return [];
  const creation = [figure(sheet.words.points, points.budget), figure("Spent", points.spent)];
  return [
    ...(sheet.inPlay ? [{ label: "Missions", value: sheet.missions }] : creation),
    figure("Experience", sheet.balance),
    ...(nextRank && sheet.inPlay
      ? [{ label: `To ${nextRank.title}`, value: `${standing.value}/${nextRank.from}`, why: standing }]
      : []),
    ...(money === 0 ? [] : [{ label: "Winnings", value: money }]),
  ];
}

export function detailsOf({ name, gadget, usesLeft, onLoan, modifications, kg }: Possession, pack: BondPack): string {
  const gun = entryOf(pack.weapons.list, name);
  return [
    gun && `${pack.words.damageClass} ${gun.damageClass}, ${signed(gun.ease)} to hit, ${count(gun.rounds, "round")}`,
    gadget && gadgetEffect(gadget, pack),
    usesLeft !== undefined && `${usesLeft} left`,
    modifications?.join(", "),
    kg && `${kg} kg`,
    onLoan && "on loan",
  ]
    .filter(Boolean)
    .join("; ");
}
