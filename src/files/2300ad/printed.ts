import { CHARACTERISTICS, titleOf } from "../../games/2300ad/characteristics.ts";
import { type Item, itemText } from "../../games/2300ad/gear.ts";
import { moneyText } from "../../games/2300ad/options.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import type { AdSheet } from "../../games/2300ad/sheet.ts";
import { successChance, taskOf } from "../../games/2300ad/task.ts";
import { count, listed, signed } from "../../rules/words.ts";
import { type Block, type Figure, facts, figure, storyOf, withoutEmpty } from "../printed.ts";

export function printed(sheet: AdSheet, pack: AdPack): Block[] {
  const chanceAt = (level: number): string => successChance(taskOf({ label: "", level }, pack), pack).percent();
  return withoutEmpty([
    {
      kind: "figures",
      title: "Characteristics",
      figures: CHARACTERISTICS.map((name) => figure(titleOf(name), sheet.characteristics[name])),
    },
    { kind: "figures", title: "In the field", figures: fieldFigures(sheet) },
    {
      kind: "table",
      title: "Skills",
      head: ["Skill", pack.difficulties.usual, "Level"],
      align: "lrr",
      rows: sheet.skills.map(({ name, level }) => ({ cells: [name, chanceAt(level.value), level.value], why: level })),
    },
    {
      kind: "table",
      title: "Gear",
      head: ["Item", "Details"],
      align: "ll",
      rows: sheet.items.map((item) => ({ cells: [itemText(item), detailsOf(item)] })),
    },
    facts("Background", {
      Languages: sheet.languages.value,
      Overruled: sheet.overrules.map(({ title, by, reason }) => `${title} ${signed(by)}: ${reason}`).join("\n"),
    }),
    { kind: "figures", title: "Career", figures: careerFigures(sheet) },
    storyOf(sheet.choices),
  ]);
}

function fieldFigures(sheet: AdSheet): Figure[] {
  return [
    figure("Consciousness Level", sheet.consciousnessLevel),
    figure("Life Level", sheet.lifeLevel),
    { label: "Shock", value: sheet.shock },
    { label: "Stun", value: sheet.stun },
    figure("Cool", sheet.cool),
    figure("Initiative", sheet.initiative),
    figure("Unarmed DPV", sheet.unarmedDpv),
    figure("Mass", sheet.massKg, "kg"),
    figure("Carries", sheet.carryKg, "kg"),
    figure(sheet.encumbered ? "Load (encumbered)" : "Load", sheet.loadKg, "kg"),
  ];
}

function careerFigures({ choices, money, currency, experience }: AdSheet): Figure[] {
  if (choices.npc) return [];
  return [
    { label: "Money", value: moneyText(money.value, currency), why: money },
    { label: "Experience", value: experience },
  ];
}

export function detailsOf({ grams, place, weapon, armour }: Item): string {
  const shots = [weapon?.range && `${weapon.range} m`, weapon?.rounds && count(weapon.rounds, "round")];
  return [
    weapon &&
      [weapon.skill, `DPV ${weapon.addsToUnarmed ? "+" : ""}${weapon.dpv}`, ...shots].filter(Boolean).join(", "),
    armour && `AV ${armour.av} on ${listed(armour.covers)}`,
    `${grams / 1000} kg`,
    place !== "carried" && place,
  ]
    .filter(Boolean)
    .join("; ");
}
