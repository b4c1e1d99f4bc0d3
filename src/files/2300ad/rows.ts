import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from "../../games/2300ad/characteristics.ts";
import { goodsOf } from "../../games/2300ad/goods.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import { type AdSheet, type Hero, sheetOf } from "../../games/2300ad/sheet.ts";
import type { GearItem } from "../../rules/common-keys.ts";
import { entryOf, matchName } from "../../rules/names.ts";
import { AMOUNT, DECIMAL, GEAR, LEVELS, LINES, NAMES, SWITCH, TEXT, WHOLE } from "../cells.ts";
import { type Column, overruleLine, type Row, rowOver } from "../columns.ts";

export { eventsFor } from "./today.ts";

export const COLUMNS: readonly Column[] = [
  { heading: "Career", path: ["career"], form: TEXT },
  ...CHARACTERISTICS.map((name) => {
    const { title, aliases } = CHARACTERISTIC_NAMES[name];
    return { heading: title, aliases, path: ["characteristics", name], form: WHOLE };
  }),
  { heading: "Skills", path: ["today", "skills"], form: LEVELS },
  { heading: "Experience", aliases: ["XP"], path: ["today", "experience"], form: AMOUNT },
  { heading: "Shock", path: ["today", "shock"], form: WHOLE },
  { heading: "Stun", path: ["today", "stun"], form: WHOLE },
  { heading: "Mass", path: ["derived", "massKg"], form: WHOLE },
  { heading: "Consciousness Level", path: ["derived", "consciousnessLevel"], form: WHOLE },
  { heading: "Life Level", path: ["derived", "lifeLevel"], form: WHOLE },
  { heading: "Initiative", path: ["derived", "initiative"], form: WHOLE },
  { heading: "Unarmed DPV", path: ["derived", "unarmedDpv"], form: DECIMAL },
  { heading: "Load", path: ["derived", "loadKg"], form: DECIMAL },
  { heading: "Gear", path: ["gear"], form: GEAR },
  { heading: "Stowed", path: ["today", "stowed"], form: NAMES },
  { heading: "Money", path: ["today", "money"], form: AMOUNT },
  { heading: "Native language", aliases: ["Native"], path: ["languages", "native"], form: TEXT },
  { heading: "Language of rule", path: ["languages", "rule"], form: TEXT },
  { heading: "Other languages", aliases: ["Extra languages"], path: ["languages", "extra"], form: NAMES },
  { heading: "Species", path: ["species"], form: TEXT },
  { heading: "Method", path: ["method"], form: TEXT },
  { heading: "Background", path: ["background"], form: LEVELS },
  { heading: "Training", path: ["training"], form: LEVELS },
  { heading: "In play", path: ["today", "inPlay"], form: SWITCH },
  { heading: "Overrules", path: ["today", "overrules"], form: LINES },
];

export function columnFor(heading: string, pack: AdPack): Column | undefined {
  const skill = matchName(heading, pack.skills.list);
  return skill === undefined ? undefined : { heading, path: ["today", "skills", skill], form: WHOLE };
}

/** Characteristics are before any change for species, as in a character file, and after the Director's. */
export function rowOf(hero: Hero, pack: AdPack): Row {
  const { choices, play } = hero;
  const today = sheetOf(hero, pack);
  const unruled = today.overrules.length === 0 ? today : sheetOf({ choices, play: { ...play, overrules: {} } }, pack);
  const ruled = CHARACTERISTICS.flatMap((name) => {
    const [chosen, by] = [
      choices.characteristics[name],
      today.characteristics[name].value - unruled.characteristics[name].value,
    ];
    return chosen === undefined ? [] : [[name, chosen + by]];
  });
  const extra = [...(choices.languages.extra ?? []), ...play.languages];
  return rowOver(choices, {
    characteristics: Object.fromEntries(ruled),
    languages: { ...choices.languages, extra },
    gear: Object.keys(play.gear).length > 0 ? gearToday(today, pack) : choices.gear,
    today: {
      skills: Object.fromEntries(today.skills.map(({ name, level }) => [name, level.value])),
      experience: today.experience,
      shock: today.shock,
      stun: today.stun,
      stowed: today.items.filter(({ place }) => place === "stowed").map(({ name }) => name),
      money: today.money.value,
      // Today's values are no longer those of creation, so the creation rules must not judge them.
      inPlay: today.inPlay || (today.legal && today.overrules.length > 0),
      overrules: today.overrules.map(({ title, by, reason }) => overruleLine(title, by, reason)),
    },
    derived: {
      massKg: today.massKg.value,
      consciousnessLevel: today.consciousnessLevel.value,
      lifeLevel: today.lifeLevel.value,
      initiative: today.initiative.value,
      unarmedDpv: today.unarmedDpv.value,
      loadKg: today.loadKg.value,
    },
  });
}

function gearToday({ items }: AdSheet, pack: AdPack): GearItem[] {
  return items.map(({ name, count, grams, place, armour }) => {
    const kg = Math.round(grams / count) / 1000;
    const isUsual = place === "stowed" || (place === "worn") === (armour !== undefined);
    return {
      name,
      count,
      kg: kg === entryOf(goodsOf(pack), name)?.kg ? undefined : kg,
      worn: isUsual ? undefined : place === "worn",
    };
  });
}
