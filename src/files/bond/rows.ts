import { age, damageClass, speed } from "../../games/bond/body.ts";
import { gearNames, skillNames, skillWithSubject } from "../../games/bond/catalogues.ts";
import { fame } from "../../games/bond/fame.ts";
import { gearOf } from "../../games/bond/gear.ts";
import { heroPoints } from "../../games/bond/hero-points.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import type { Agent } from "../../games/bond/play.ts";
import { characteristic, primaryChance, skillLevel, skillsOf } from "../../games/bond/scores.ts";
import { balance, sheet } from "../../games/bond/sheet.ts";
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from "../../games/bond/terms.ts";
import type { GearItem } from "../../rules/common-keys.ts";
import { matchName } from "../../rules/names.ts";
import { AMOUNT, GEAR, LEVELS, LINES, NAMES, SWITCH, TEXT, WHOLE } from "../cells.ts";
import { type Column, overruleLine, type Row, rowOver } from "../columns.ts";
import { OVERRULED } from "./today.ts";

export { eventsFor } from "./today.ts";

export const COLUMNS: readonly Column[] = [
  { heading: "Rank", path: ["rank"], form: TEXT },
  ...CHARACTERISTICS.map((name) => ({
    heading: name,
    ...CHARACTERISTIC_NAMES[name],
    path: ["characteristics", name],
    form: WHOLE,
  })),
  { heading: "Skills", path: ["skills"], form: LEVELS },
  { heading: "Ability", path: ["ability"], form: TEXT },
  { heading: "Chances", path: ["derived", "chances"], form: LEVELS },
  { heading: "Fame", aliases: ["Reputation"], path: ["today", "fame"], form: AMOUNT },
  { heading: "Hero Points", path: ["today", "heroPoints"], form: WHOLE },
  { heading: "Experience", aliases: ["XP"], path: ["today", "experience"], form: AMOUNT },
  { heading: "Wound", path: ["today", "wound"], form: TEXT },
  { heading: "Speed", path: ["derived", "speed"], form: WHOLE },
  { heading: "Damage Class", aliases: ["Damage Rank"], path: ["derived", "damageClass"], form: TEXT },
  { heading: "Age", path: ["derived", "age"], form: WHOLE },
  { heading: "Sex", aliases: ["Gender"], path: ["sex"], form: TEXT },
  { heading: "Height", path: ["height"], form: TEXT },
  { heading: "Weight", path: ["weight"], form: TEXT },
  { heading: "Appearance", path: ["appearance"], form: TEXT },
  { heading: "Profession", path: ["profession", "name"], form: TEXT },
  { heading: "Years", path: ["profession", "years"], form: WHOLE },
  { heading: "Fields", aliases: ["Fields of Experience"], path: ["profession", "fields"], form: NAMES },
  { heading: "Weaknesses", path: ["weaknesses"], form: NAMES },
  { heading: "Gear", path: ["gear"], form: GEAR },
  { heading: "Loans", path: ["today", "loans"], form: LINES },
  { heading: "Used", path: ["today", "used"], form: NAMES },
  { heading: "Scars", path: ["today", "scars"], form: LINES },
  { heading: "Money", path: ["today", "money"], form: AMOUNT },
  { heading: "Missions", path: ["today", "missions"], form: WHOLE },
  { heading: "In play", path: ["today", "inPlay"], form: SWITCH },
  { heading: "Overrules", path: ["today", "overrules"], form: LINES },
  { heading: "Role", path: ["role"], form: TEXT },
];

export function columnFor(heading: string, pack: BondPack): Column | undefined {
  const skill = matchName(heading, skillNames(pack)) ?? skillWithSubject(heading, pack);
  return skill === undefined ? undefined : { heading, path: ["skills", skill], form: WHOLE };
}

export function rowOf(agent: Agent, pack: BondPack): Row {
  const { choices, play } = agent;
  const skills = skillsOf(agent, pack);
  const hasMoved = (name: string): boolean => Object.hasOwn(play.gained, name) || Object.hasOwn(play.overrules, name);
  const scores = CHARACTERISTICS.filter(hasMoved).map((name) => [name, characteristic(agent, name, pack).value]);
  const kept = Object.entries(choices.skills ?? {}).map(([name, level]) => [name, hasMoved(name) ? 0 : level]);
  const levels = skills.filter(hasMoved).map((name) => [name, skillLevel(agent, name, pack).value]);
  const hasTraded = Object.keys(play.gear).length > 0;
  // Something picked up in play may have any name. Only its weight shows that it is not a mistyped one.
  const weighed = (item: GearItem): GearItem => (matchName(item.name, gearNames(pack)) ? item : { kg: 0, ...item });
  const overrules = Object.entries(play.overrules).filter(([what]) => OVERRULED.includes(what));
  return rowOver(choices, {
    rank: play.rank ?? choices.rank,
    characteristics: { ...choices.characteristics, ...Object.fromEntries(scores) },
    skills: Object.fromEntries([...kept, ...levels]),
    gear: hasTraded ? gearOf({ choices, play: { ...play, loans: [] } }, pack).map(weighed) : choices.gear,
    today: {
      fame: fame(agent, pack).value,
      heroPoints: heroPoints(agent, pack).value,
      experience: balance(play, pack).value,
      wound: play.wound,
      loans: play.loans.map(({ item, modifications = [] }) => [item, ...modifications].join(" + ")),
      used: Object.entries(play.used).flatMap(([item, uses]) => Array.from({ length: uses }, () => item)),
      scars: play.scars,
      money: play.money || undefined,
      missions: play.missions,
      // Today's values are no longer those of creation, so the creation rules must not judge them.
      inPlay:
        play.accepted !== undefined || ((hasTraded || scores.length + levels.length > 0) && sheet(agent, pack).legal),
      overrules: overrules.map(([what, { by, reason }]) => overruleLine(what, by, reason)),
    },
    derived: {
      chances: Object.fromEntries(skills.map((name) => [name, primaryChance(agent, name, pack).value])),
      speed: speed(agent, pack).value,
      damageClass: damageClass(agent, pack).value,
      age: age(agent, pack).value,
    },
  });
}
