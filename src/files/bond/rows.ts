import { skillNames, skillWithSubject } from "../../games/bond/catalogues.ts";
import type { BondChoices } from "../../games/bond/choices.ts";
import { fame } from "../../games/bond/fame.ts";
import { gearOf } from "../../games/bond/gear.ts";
import { heroPoints } from "../../games/bond/hero-points.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import { type Agent, type BondEvent, UNPLAYED } from "../../games/bond/play.ts";
import { sheet, WOUND_NAMES } from "../../games/bond/sheet.ts";
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, WOUNDS } from "../../games/bond/terms.ts";
import { entryOf, matchName } from "../../rules/names.ts";
import type { Result } from "../../rules/problem.ts";
import {
  defined,
  type Field,
  mustBe,
  reading,
  readKeys,
  readLine,
  readList,
  readName,
  readSwitch,
  readWhole,
} from "../../rules/reading.ts";
import { fingerprint } from "../../rules/verdict.ts";
import { AMOUNT, GEAR, LEVELS, LINES, NAMES, SWITCH, TEXT, WHOLE } from "../cells.ts";
import type { Column, Row } from "../rows.ts";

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

/** The values whose overrules no other column holds. */
const OVERRULED = ["speed", "damageClass", "age", "carryLb", "staminaHours", "runMinutes"];

export function rowOf(agent: Agent, pack: BondPack): Row {
  const { choices, play } = agent;
  const today = sheet(agent, pack);
  const hasMoved = (name: string): boolean => Object.hasOwn(play.gained, name) || Object.hasOwn(play.overrules, name);
  const scores = CHARACTERISTICS.filter(hasMoved).map((name) => [name, today.characteristics[name].value]);
  const kept = Object.entries(choices.skills ?? {}).map(([name, level]) => [name, hasMoved(name) ? 0 : level]);
  const levels = today.skills.filter(({ name }) => hasMoved(name)).map(({ name, level }) => [name, level.value]);
  const hasTraded = Object.keys(play.gear).length > 0;
  const overrules = Object.entries(play.overrules).filter(([what]) => OVERRULED.includes(what));
  return {
    ...choices,
    rank: play.rank ?? choices.rank,
    characteristics: { ...choices.characteristics, ...Object.fromEntries(scores) },
    skills: Object.fromEntries([...kept, ...levels]),
    gear: hasTraded ? gearOf({ choices, play: { ...play, loans: [] } }, pack) : choices.gear,
    today: {
      fame: today.fame.value,
      heroPoints: today.heroPoints.value,
      experience: today.experience,
      wound: today.wound,
      loans: play.loans.map(({ item, modifications = [] }) => [item, ...modifications].join(" + ")),
      used: Object.entries(play.used).flatMap(([item, uses]) => Array.from({ length: uses }, () => item)),
      scars: today.scars,
      money: today.money || undefined,
      missions: today.missions,
      inPlay: today.inPlay,
      overrules: overrules.map(([what, { by, reason }]) => `${what} ${by < 0 ? "" : "+"}${by}: ${reason}`),
    },
    derived: {
      chances: Object.fromEntries(today.skills.map(({ name, chance }) => [name, chance.value])),
      speed: today.speed.value,
      damageClass: today.damageClass.value,
      age: today.age.value,
    },
  };
}

const TODAY_KEYS = [
  "fame",
  "heroPoints",
  "experience",
  "wound",
  "loans",
  "used",
  "scars",
  "money",
  "missions",
  "inPlay",
  "overrules",
] as const;
const WOUND_SPELLINGS = Object.fromEntries(WOUNDS.map((wound) => [wound, { aliases: [WOUND_NAMES[wound]] }]));
const MOST = 1_000_000_000;

export function eventsFor(choices: BondChoices, today: unknown, pack: BondPack): Result<BondEvent[]> {
  const start = { choices, play: UNPLAYED };
  return reading(today, (root) => {
    const keys = readKeys(root, TODAY_KEYS);
    const beyond = (value: number | undefined, from: number): number => (value ?? from) - from;
    const famed = beyond(readWhole(keys.fame, 0, MOST), fame(start, pack).value);
    const heroic = beyond(readWhole(keys.heroPoints, 0, MOST), heroPoints(start, pack).value);
    const [points = 0, amount = 0] = [readWhole(keys.experience, -MOST, MOST), readWhole(keys.money, -MOST, MOST)];
    const missions = readWhole(keys.missions, 0, 1000) ?? 0;
    const typedWound = readName(keys.wound, WOUND_SPELLINGS, "wound");
    const wound = WOUNDS.find((each) => each === typedWound) ?? "none";
    const inPlay = readSwitch(keys.inPlay) ?? (points !== 0 || missions > 0);
    const events: (BondEvent | false)[] = [
      inPlay && { type: "begin", accepted: fingerprint(choices) },
      ...Array.from({ length: missions }, (): BondEvent => ({ type: "mission-ended", outcome: "unknown" })),
      points !== 0 && { type: "experience", points },
      famed !== 0 && { type: "fame", points: famed, reason: "Carried over" },
      heroic !== 0 && { type: "hero-points", points: heroic },
      wound !== "none" && { type: "wound", wound },
      amount !== 0 && { type: "money", amount },
      ...readList(keys.scars, (scar) => readLine(scar)).map((text): BondEvent => ({ type: "scar", text })),
      ...readList(keys.loans, (loan) => readLoan(loan, pack)),
      ...readList(keys.used, (item) => readLine(item)).map((item): BondEvent => ({ type: "use", item })),
      ...readList(keys.overrules, readOverrule),
    ];
    return events.filter((event) => event !== false);
  });
}

/** "Saloon + Oil Slick + Armour". */
function readLoan(field: Field, { gadgets }: BondPack): BondEvent | undefined {
  const typed = readLine(field, 2000) ?? "";
  const [item, ...fitted] = (entryOf(gadgets.list, typed) ? [typed] : typed.split(" + ")).map((value) =>
    readLine({ ...field, value }),
  );
  const modifications = fitted.length > 0 ? fitted.filter((name) => name !== undefined) : undefined;
  return item === undefined ? undefined : defined({ type: "loan", item, modifications, price: 0 });
}

function readOverrule(field: Field): BondEvent | undefined {
  const [, typed = "", by, reason = ""] =
    /^([a-z ]+) ([-+]\d{1,9}): ?(.{0,200})$/i.exec(readLine(field, 300) ?? "") ?? [];
  const what = matchName(typed, OVERRULED);
  return what
    ? { type: "overrule", what, by: Number(by), reason }
    : mustBe(field, 'written like "speed +1: the reason"');
}
