import { CHARACTERISTICS } from "../../games/2300ad/characteristics.ts";
import { dpvOf, weaponsOf } from "../../games/2300ad/combat/arms.ts";
import { frameOf } from "../../games/2300ad/combat/hit.ts";
import { RANGE_NAMES, RANGES } from "../../games/2300ad/combat/terms.ts";
import { itemText } from "../../games/2300ad/gear.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import type { AdSheet } from "../../games/2300ad/sheet.ts";
import { successChance, taskOf, taskRoll } from "../../games/2300ad/task.ts";
import type { Look, Part, Row, SheetParts, Table } from "../pdf/parts.ts";
import { printed } from "./printed.ts";

function arc(radius: number): string {
  return `M${125 - radius} 25a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** An instrument panel: slate, hairlines and one teal. The ornament is a world, and a course that leads to it. */
export const look: Look = {
  faces: { text: "plex", bold: "plexBold", display: "plexBold", label: "plexMono" },
  colours: { ink: "#112132", muted: "#45596e", line: "#b4c4d4", accent: "#06726d", wash: "#e9f6f5" },
  titles: "capitals",
  ornament: [
    { path: arc(24), colour: "line", width: 0.5 },
    { path: "M125-2v5M125 47v5M98 25h5M147 25h5", colour: "ink", width: 0.6 },
    { path: arc(15), colour: "accent", width: 0.9 },
    {
      path: "M110 25h30M125 10a7 15 0 0 0 0 30a7 15 0 0 0 0-30M112 17.5h26M112 32.5h26",
      colour: "accent",
      width: 0.35,
    },
    { path: "M14 38L42 16L70 32L98 25", colour: "muted", width: 0.5 },
    { path: "M12 36h4v4h-4zM40 14h4v4h-4zM68 30h4v4h-4z", colour: "accent" },
  ],
};

const MOST_BOXES = 60;

export function sheetParts(sheet: AdSheet, pack: AdPack): SheetParts {
  const blocks = printed(sheet, pack);
  const [scores, field, ...career] = blocks.filter((block) => block.kind === "figures");
  const skills = sheet.skills.map(({ name, level }) => taskRow([name, level.value], level.value, pack));
  const unskilled = { ...taskRow(["Any other skill", "–"], undefined, pack), isRuled: true };
  const { sides } = pack.task;
  const text =
    `Roll d${sides} and add the level. A face of ${pack.fumble.upTo}${pack.fumble.upTo > 1 ? " or less" : ""} always fails, ` +
    `and ${sides} counts as ${pack.topFace.countsAs}.`;
  const targets = Object.entries(pack.difficulties.list).map(([name, { target }]) => ({ cells: [name, target] }));
  return {
    top: [
      { kind: "figures", figures: scores?.figures ?? [], size: "large" },
      { kind: "figures", figures: field?.figures ?? [] },
    ],
    main: [
      { ...taskTable(["", "Level"], [...skills, unskilled], pack), title: "Skills", aside: "face needed, and chance" },
      { ...weaponTable(sheet, pack), title: "Weapons", aside: "ranges in metres" },
      ...blocks.flatMap((block): Part[] => {
        if (block.kind === "table") return block.title === "Skills" ? [] : [{ ...block, head: ["", ""] }];
        return block.kind === "facts" ? [block] : [];
      }),
    ],
    side: [
      {
        kind: "group",
        title: "Wounds",
        text: `Unconscious when Shock and Stun together reach ${sheet.consciousnessLevel.value}. Dead at ${sheet.lifeLevel.value} Shock.`,
        parts: woundParts(sheet),
      },
      { ...locationTable(sheet, pack), title: "Hit location" },
      { kind: "table", title: "Tasks", text, head: ["", "Target"], align: "l", rows: targets },
      ...career,
    ],
  };
}

export function cardParts(sheet: AdSheet, pack: AdPack): Part[] {
  const scores = CHARACTERISTICS.map((name) => ({
    label: name.slice(0, 3).toUpperCase(),
    value: sheet.characteristics[name].value,
  }));
  const { initiative, cool, consciousnessLevel, lifeLevel, choices } = sheet;
  const levels = { Initiative: initiative, Cool: cool, Consciousness: consciousnessLevel, Life: lifeLevel };
  const gear = sheet.items.filter(({ weapon, place }) => !weapon || place === "stowed");
  return [
    { kind: "figures", figures: scores, size: "small" },
    { kind: "inline", figures: Object.entries(levels).map(([label, { value }]) => ({ label, value })) },
    { kind: "inline", figures: sheet.skills.map(({ name, level }) => ({ label: name, value: level.value })) },
    { ...weaponTable(sheet, pack), isDense: true },
    {
      kind: "inline",
      figures: gear.map((item) => ({
        label: itemText(item),
        value: item.armour && item.place === "worn" ? `AV ${item.armour.av}, ${item.armour.covers.join(", ")}` : "",
      })),
    },
    { kind: "group", parts: woundParts(sheet) },
    { kind: "group", parts: [], text: choices.notes?.trim() },
  ];
}

export function screenParts(pack: AdPack): Part[] {
  const levels = Array.from({ length: 11 }, (_, level) => taskRow([level], level, pack));
  const table = taskTable(["Bonus"], [taskRow(["No skill"], undefined, pack), ...levels], pack);
  return [{ ...table, title: "Chances", aside: "face needed, and chance", isDense: true }];
}

/** For each difficulty, the lowest face that succeeds. */
function taskRow(lead: Row["cells"], level: number | undefined, pack: AdPack): Row {
  const needs = Object.keys(pack.difficulties.list).map((difficulty) => {
    const task = taskOf({ label: "", level, difficulty }, pack);
    const { bands } = taskRoll(task, pack);
    const first = bands.findIndex(({ value }) => value === "success");
    return first < 0
      ? { face: "–", chance: "" }
      : { face: `${(bands[first - 1]?.upTo ?? 0) + 1}+`, chance: successChance(task, pack).percent(0) };
  });
  return {
    cells: [...lead, ...needs.map(({ face }) => face)],
    asides: [...lead.map(() => ""), ...needs.map(({ chance }) => chance)],
  };
}

function taskTable(heads: readonly string[], rows: readonly Row[], { difficulties }: AdPack): Table {
  const names = Object.keys(difficulties.list);
  const marked = [heads.length + names.indexOf(difficulties.usual)];
  return { kind: "table", head: [...heads, ...names], align: "l", rows, marked };
}

function weaponTable(sheet: AdSheet, pack: AdPack): Table {
  const rows = weaponsOf(sheet, pack).map((weapon) => {
    const { name, skill, rounds = "", range } = weapon;
    const reaches = RANGES.map((band) => (range ? Number((range * pack.rangeBands.reach[band]).toFixed(1)) : ""));
    return { cells: [name, skill, dpvOf(weapon, sheet, pack).value, rounds, ...reaches] };
  });
  return {
    kind: "table",
    head: ["", "Skill", "DPV", "Rounds", ...RANGES.map((band) => RANGE_NAMES[band])],
    align: "ll",
    rows,
  };
}

function locationTable(sheet: AdSheet, { hitLocation: { faces } }: AdPack): Table {
  const { armour } = frameOf(sheet);
  const rows = faces.flatMap((location, at) => {
    if (faces[at - 1] === location) return [];
    let last = at;
    while (faces[last + 1] === location) last++;
    const name = location.charAt(0).toUpperCase() + location.slice(1);
    return { cells: [last > at ? `${at + 1}–${last + 1}` : at + 1, name, armour[location] / 10 || "–"] };
  });
  return { kind: "table", head: [`d${faces.length}`, "", "Armour"], align: "ll", rows };
}

function woundParts({ shock, stun, consciousnessLevel, lifeLevel }: AdSheet): Part[] {
  const track = (label: string, taken: number, boxes: number): Part => {
    if (boxes > MOST_BOXES) return { kind: "inline", figures: [{ label, value: `${taken} of ${boxes}` }] };
    const ticks = Array.from({ length: boxes }, (_, at) => ({
      label: at + 1,
      isTicked: at < taken,
      isMarked: at + 1 === consciousnessLevel.value || at + 1 === boxes,
    }));
    return { kind: "ticks", label, ticks };
  };
  return [track("Shock", shock, lifeLevel.value), track("Stun", stun, consciousnessLevel.value)];
}
