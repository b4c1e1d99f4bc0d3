import type { Chance } from "../../dice/chance.ts";
import { type Explained, sum } from "../../rules/explained.ts";
import type { Award } from "../../rules/mission.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { acceptance } from "../../rules/verdict.ts";
import { count } from "../../rules/words.ts";
import { purseOf } from "./gear.ts";
import type { AdPack } from "./pack.ts";
import { type AdEvent, apply } from "./play.ts";
import { type AdSheet, type Hero, sheetOf } from "./sheet.ts";
import { levelOf } from "./skills.ts";
import { successChance, taskOf } from "./task.ts";

export function begin(hero: Hero, pack: AdPack, asItStands: boolean): Result<AdEvent[]> {
  if (hero.play.accepted !== undefined) return ok([]);
  const accepted = acceptance(hero.choices, sheetOf(hero, pack), asItStands);
  return accepted.ok ? ok([{ type: "began", accepted: accepted.value, purse: purseOf(hero.choices, pack) }]) : accepted;
}

export function award(
  hero: Hero,
  pack: AdPack,
  { mission, points = 0, reason }: Award,
): Result<{ text: string; events: AdEvent[] }> {
  const began = begin(hero, pack, false);
  if (!began.ok) return began;
  const earned = (mission ? pack.experience.adventure[mission] : 0) + points;
  const unspent = hero.play.earned - hero.play.spent;
  if (unspent + earned < 0) {
    return refuse("too-little-experience", `That takes away ${-earned} experience, and only ${unspent} is unspent.`, [
      "points",
    ]);
  }
  const events: AdEvent[] = [...began.value, defined({ type: "earned", points: earned, reason })];
  return ok({ text: `${earned} experience`.replace("-", "−"), events });
}

/** The next level of a skill: its price, and what it changes. */
export interface Offer {
  readonly skill: string;
  /** Left out when they lack the skill. */
  readonly from?: number;
  readonly to: number;
  readonly price: Explained;
  /** At the easiest difficulty, from the usual one up, where the level tells. */
  readonly odds: { readonly difficulty: string; readonly before: Chance; readonly after: Chance };
  readonly newLanguages: number;
  readonly unarmedDpv?: { readonly before: number; readonly after: number };
  /** Why it cannot be bought now. */
  readonly barred?: string;
}

export function offerOf(skill: string, hero: Hero, sheet: AdSheet, pack: AdPack): Offer {
  const from = levelOf(sheet.skills, skill);
  const price = pack.advancement.pointsPerLevel;
  const isTelling =
    skill === pack.unarmed.skill || skill === pack.languages.skill || `skills.${skill}` in hero.play.overrules;
  const raised = isTelling
    ? sheetOf({ ...hero, play: apply(hero.play, { type: "raised", skill, points: price }) }, pack)
    : sheet;
  const to = isTelling ? (levelOf(raised.skills, skill) ?? 0) : (from ?? 0) + 1;
  const [before, after] = [sheet.unarmedDpv.value, raised.unarmedDpv.value];
  const lack = `A level costs ${count(price, "experience point")}, and ${sheet.experience === 0 ? "none is" : `only ${sheet.experience} is`} unspent.`;
  return {
    skill,
    from,
    to,
    price: sum(pack.advancement, [{ label: "One level of any skill", figure: price }]),
    odds: oddsGained(from, to, pack),
    newLanguages: raised.openLanguages - sheet.openLanguages,
    unarmedDpv: before === after ? undefined : { before, after },
    barred:
      sheet.state === "dead"
        ? "The dead learn nothing."
        : sheet.experience < price
          ? `${lack} The Director awards more.`
          : undefined,
  };
}

function oddsGained(from: number | undefined, to: number, pack: AdPack): Offer["odds"] {
  const { list, usual } = pack.difficulties;
  const at = (difficulty: string): Offer["odds"] => {
    const chance = (level: number | undefined): Chance =>
      successChance(taskOf({ label: "", level, difficulty }, pack), pack);
    return { difficulty, before: chance(from), after: chance(to) };
  };
  const ladder = Object.keys(list);
  for (const difficulty of ladder.slice(ladder.indexOf(usual))) {
    const odds = at(difficulty);
    if (Number(odds.after) > Number(odds.before)) return odds;
  }
  return at(usual);
}
