import { weaponsOf } from "../../games/bond/combat/arms.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import type { Agent } from "../../games/bond/play.ts";
import { primaryChance } from "../../games/bond/scores.ts";
import { type BondSheet, WOUND_NAMES } from "../../games/bond/sheet.ts";
import { CHARACTERISTICS, WOUNDS } from "../../games/bond/terms.ts";
import { signed } from "../../rules/words.ts";
import type { Look, Part, Row, SheetParts } from "../pdf/parts.ts";
import type { Block } from "../printed.ts";
import { atEveryEase, easeTable, qualityTable, weaponTable } from "./paper-tables.ts";
import { detailsOf, printed } from "./printed.ts";

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** Evening dress: black, one brass accent, and the dots and bars of a title sequence. */
export const look: Look = {
  faces: { text: "jost", bold: "jostBold", display: "bodoni", label: "jostBold" },
  colours: { ink: "#16130f", muted: "#5c5548", line: "#c9c0aa", accent: "#a07a1f", wash: "#f8f1dd" },
  titles: "display",
  ornament: [
    { path: [22, 44, 66].map((x) => circle(x, 26, 5)).join(""), colour: "accent", width: 0.6 },
    { path: circle(88, 26, 5.3), colour: "accent" },
    { path: circle(127, 26, 22), colour: "accent", width: 1.2 },
    { path: "M116 15h22l-10.4 12.5v10l6 1.5h-13.2l6-1.5v-10z", colour: "ink" },
    { path: "M137 9l-8.5 12", colour: "accent", width: 0.8 },
    { path: circle(130, 19, 1.9), colour: "accent" },
  ],
};

export function sheetParts(sheet: BondSheet, pack: BondPack, agent: Agent): SheetParts {
  const { words } = pack;
  const blocks = printed(sheet, pack);
  const [scores, field, ...career] = blocks.filter((block) => block.kind === "figures");
  const skills = sheet.skills.map(({ name, level, chance, fixed }): Row => {
    return { cells: [name, fixed ? "–" : level.value, chance.value, ...atEveryEase(chance.value, pack)] };
  });
  const alone = CHARACTERISTICS.map((name, at): Row => {
    const chance = primaryChance(agent, name, pack).value;
    return { cells: [name, "", chance, ...atEveryEase(chance, pack)], isRuled: at === 0 };
  });
  const untrained = Object.keys(pack.skills.list)
    .filter((name) => !sheet.skills.some((skill) => skill.name === name))
    .map((label) => ({ label, value: primaryChance(agent, label, pack).value }));
  return {
    top: [
      { kind: "figures", figures: scores?.figures ?? [], size: "large" },
      { kind: "figures", figures: field?.figures ?? [] },
    ],
    main: [
      {
        ...easeTable(["", "Level", "Chance"], [...skills, ...alone], pack),
        title: "Skills",
        aside: `${words.successChance} at each ${words.easeFactor}`,
      },
      {
        kind: "inline",
        title: "Untrained",
        aside: `${words.primaryChance}; ${signed(pack.untrained.ease)} to the ${words.easeFactor}`,
        figures: untrained,
      },
      { ...weaponTable(sheet, pack, agent), title: "Weapons", aside: "ranges in feet" },
      { ...gearPart(sheet, pack, agent), title: "Gear" },
      ...blocks.filter(isFacts),
    ],
    side: [{ ...woundPart(sheet, pack), title: "Wounds", aside: words.easeFactor }, qualityTable(pack), ...career],
  };
}

/** With more skills than this, a card gives only their chances. */
const MOST_CARD_ROWS = 6;

export function cardParts(sheet: BondSheet, pack: BondPack, agent: Agent): Part[] {
  const { words, choices } = sheet;
  const scores = CHARACTERISTICS.map((name) => ({
    label: name.slice(0, 3).toUpperCase(),
    value: sheet.characteristics[name].value,
  }));
  const points = `${choices.npc ? words.survivalPoint : words.heroPoint}s`;
  const figures = [
    ...scores,
    { label: "Speed", value: sheet.speed.value },
    { label: points.split(" ")[0] ?? points, value: sheet.heroPoints.value },
  ];
  const rows = sheet.skills.map(({ name, chance }) => ({ cells: [name, ...atEveryEase(chance.value, pack)] }));
  const weapons = weaponTable(sheet, pack, agent);
  return [
    { kind: "figures", figures, size: "small" },
    rows.length > MOST_CARD_ROWS
      ? { kind: "inline", figures: sheet.skills.map(({ name, chance }) => ({ label: name, value: chance.value })) }
      : { ...easeTable([words.easeFactor], rows, pack), isDense: true },
    { ...weapons, head: weapons.head.slice(0, 7), isDense: true },
    gearPart(sheet, pack, agent),
    woundPart(sheet, pack),
    { kind: "group", parts: [], text: choices.notes?.trim() },
  ];
}

export function screenParts(pack: BondPack): Part[] {
  const { words, primaryChance: rule } = pack;
  const rows = Array.from({ length: rule.most }, (_, at) => ({
    cells: [at + 1, ...atEveryEase(at + 1, pack)],
    isRuled: at % 5 === 0,
  }));
  const text = `${words.primaryChance} down the side, and ${words.easeFactor} along the top.`;
  return [{ ...easeTable([""], rows, pack), title: words.successChance, text, isDense: true }, qualityTable(pack)];
}

function isFacts({ kind }: Block): boolean {
  return kind === "facts";
}

/** All but the weapons. */
function gearPart({ gear }: BondSheet, pack: BondPack, agent: Agent): Part {
  const weapons = new Set(weaponsOf(agent, pack).map(({ name }) => name));
  const items = gear
    .filter(({ name }) => !weapons.has(name))
    .map((item) => ({
      name: item.count > 1 ? `${item.name} × ${item.count}` : item.name,
      details: detailsOf(item, pack),
    }));
  const rows = items.filter(({ details }) => details).map(({ name, details }) => ({ cells: [name, details] }));
  const plain = items.flatMap(({ name, details }) => (details ? [] : name)).join(", ");
  return {
    kind: "group",
    parts: [
      { kind: "table", head: ["", ""], align: "ll", rows },
      { kind: "facts", figures: plain ? [{ label: "", value: plain }] : [] },
    ],
  };
}

function woundPart({ wound }: BondSheet, { woundPenalty }: BondPack): Part {
  const ticks = WOUNDS.slice(1).map((each) => {
    const name = each === "incapacitated" ? "Incap." : WOUND_NAMES[each].replace(" wound", "");
    const hinders = each === "light" || each === "medium" || each === "heavy";
    return { label: hinders ? `${name} ${signed(woundPenalty[each])}` : name, isTicked: each === wound };
  });
  return { kind: "ticks", ticks };
}
