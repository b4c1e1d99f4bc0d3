import type { Roll } from "../../../rules/roll.ts";
import type { AdPack } from "../pack.ts";
import type { AdEvent, AdPlay } from "../play.ts";
import type { AdSheet } from "../sheet.ts";
import { levelOf } from "../skills.ts";
import { taskOf, taskRoll } from "../task.ts";
import type { Wounds } from "./hit.ts";
import type { Fighter } from "./stance.ts";

type Harmed = Extract<AdEvent, { type: "harmed" }>;

const MOST_HARM = 100_000;

/** New Shock starts the days of healing afresh, and allows First Aid again unless this fight has had its share. */
export function harmed({ play, stance }: Fighter, { shock, stun }: Wounds): Harmed {
  const care = shock === play.shock ? play.care : stance.aided ? { firstAid: true as const } : undefined;
  return { type: "harmed", shock: Math.min(shock, MOST_HARM), stun: Math.min(stun, MOST_HARM), ...(care && { care }) };
}

/** No days is an hour's rest. Days that do not finish a point count toward the next. */
export function rested({ shock, care }: AdPlay, days: number, inCare: boolean, { recovery }: AdPack): Harmed {
  const each = inCare ? recovery.careDays : recovery.restDays;
  const carried = care?.days ?? 0;
  const counted = Math.min(carried, each - 1) + days;
  const left = Math.max(0, shock - Math.floor(counted / each));
  if (left === 0) return { type: "harmed", shock: 0, stun: 0 };
  return { type: "harmed", shock: left, stun: 0, care: { ...care, days: days === 0 ? carried : counted % each } };
}

/** Why First Aid can do nothing for them, as the end of a sentence that begins with their name. */
export function beyondFirstAid({ shock, care }: AdPlay, { state }: AdSheet): string | undefined {
  if (state === "dead") return "is dead";
  return shock === 0 ? "has no Shock" : care?.firstAid && "has had First Aid for this fight";
}

export function firstAidRoll(medic: AdSheet, modifier: number | undefined, pack: AdPack): Roll<boolean> {
  const { skill, difficulty } = pack.recovery;
  const die = taskRoll(taskOf({ label: skill, level: levelOf(medic.skills, skill), difficulty, modifier }, pack), pack);
  const bands = die.bands.map(({ upTo, value }) => ({ upTo, value: value === "success" }));
  return { ...die, bands, hidden: medic.choices.npc };
}
