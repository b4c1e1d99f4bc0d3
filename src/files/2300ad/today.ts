import type { AdChoices } from "../../games/2300ad/choices.ts";
import { purseOf } from "../../games/2300ad/gear.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import { type AdEvent, UNPLAYED } from "../../games/2300ad/play.ts";
import { type AdSheet, sheetOf } from "../../games/2300ad/sheet.ts";
import { levelOf } from "../../games/2300ad/skills.ts";
import { valuesOf } from "../../games/2300ad/values.ts";
import { entryOf } from "../../rules/names.ts";
import type { Result } from "../../rules/problem.ts";
import {
  type Given,
  reading,
  readKeys,
  readLevels,
  readList,
  readNames,
  readSwitch,
  readWhole,
} from "../../rules/reading.ts";
import { fingerprint } from "../../rules/verdict.ts";
import { readOverrule } from "../columns.ts";

const KEYS = ["skills", "experience", "shock", "stun", "stowed", "money", "inPlay", "overrules"] as const;

type Overruled = Extract<AdEvent, { type: "overruled" }>;

export function eventsFor(choices: AdChoices, today: unknown, pack: AdPack): Result<AdEvent[]> {
  const start = sheetOf({ choices, play: UNPLAYED }, pack);
  return reading(today, (root) => {
    const keys = readKeys(root, KEYS);
    const overrules = readOverrules(keys.overrules, start, pack);
    const skills = skillEvents(keys.skills, overrules, start, pack);
    const points = readWhole(keys.experience, -1e6, 1e6) ?? 0;
    const money = (readWhole(keys.money, -1e13, 1e13) ?? start.money.value) - start.money.value;
    const [shock = 0, stun = 0] = [readWhole(keys.shock, 0, 100_000), readWhole(keys.stun, 0, 100_000)];
    const owned = start.items.map(({ name }) => name);
    const inPlay = readSwitch(keys.inPlay) ?? (points !== 0 || money !== 0 || skills.length > 0);
    const events: (AdEvent | false)[] = [
      inPlay && { type: "began", accepted: fingerprint(choices), purse: purseOf(choices, pack) },
      points !== 0 && { type: "earned", points },
      // A row's characteristics have the Director's changes in them already.
      ...overrules.filter(({ value }) => !value.startsWith("characteristics.")),
      ...skills,
      money !== 0 && { type: "paid", money },
      ...readNames(keys.stowed, owned, "item under Gear called").map(
        (item): AdEvent => ({ type: "placed", item, place: "stowed" }),
      ),
      shock + stun > 0 && { type: "harmed", shock, stun },
    ];
    return events.filter((event) => event !== false);
  });
}

function readOverrules(field: Given, start: AdSheet, pack: AdPack): Overruled[] {
  if (!field) return [];
  const values = valuesOf(start, pack);
  return readList(field, (line) => {
    const { what = "", ...change } = readOverrule(line, values) ?? { by: 0, reason: "" };
    const value = entryOf(values, what)?.key;
    return value && { type: "overruled", value, ...change };
  });
}

/** Levels above those of creation came with experience. Any other difference can only be the Director's. */
function skillEvents(field: Given, overrules: readonly Overruled[], start: AdSheet, pack: AdPack): AdEvent[] {
  return Object.entries(readLevels(field, pack.skills.list, "skill")).flatMap(([skill, level]): AdEvent[] => {
    const value = `skills.${skill}`;
    const [created, ruled] = [levelOf(start.skills, skill), overrules.findLast((overrule) => overrule.value === value)];
    const more = level - (created ?? 0) - (ruled?.by ?? 0);
    if (more > 0) return Array.from({ length: Math.min(more, 99) }, () => ({ type: "raised", skill, points: 0 }));
    const isMet = more === 0 && (created ?? ruled) !== undefined;
    return isMet ? [] : [{ type: "overruled", value, by: level - (created ?? 0), reason: "Set in a spreadsheet" }];
  });
}
