import type { Options } from "../../rules/campaign.ts";
import { nameOf, type Sheet } from "../../rules/character.ts";
import { type Explained, sum } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import { verdictOn } from "../../rules/verdict.ts";
import { age, damageClass, limit, speed } from "./body.ts";
import { weaknessRule } from "./catalogues.ts";
import type { BondChoices } from "./choices.ts";
import { judgeCreation } from "./creation.ts";
import { fame } from "./fame.ts";
import { gearOf, type Possession } from "./gear.ts";
import { heroPoints } from "./hero-points.ts";
import type { BondPack } from "./pack.ts";
import type { Agent, BondPlay } from "./play.ts";
import { type Points, pointsPaid } from "./points.ts";
import { rankOf, ranksAhead, rankTitle } from "./rank.ts";
import { abilitiesOf, characteristic, primaryChance, skillLevel, skillsOf, standing } from "./scores.ts";
import type { Characteristic, DamageClass, Wound } from "./terms.ts";

export interface SkillLine {
  readonly name: string;
  readonly level: Explained;
  readonly chance: Explained;
  /** Free, and never raised. */
  readonly fixed: boolean;
}

export interface BondSheet extends Sheet {
  /** As created, for the story, looks and profession. */
  readonly choices: BondChoices;
  readonly words: BondPack["words"];
  readonly inPlay: boolean;
  readonly rank: string;
  readonly rankTitle: string;
  readonly points: Points;
  readonly characteristics: Readonly<Record<Characteristic, Explained>>;
  /** In the order of the alphabet, with the fixed ones last. */
  readonly skills: readonly SkillLine[];
  readonly weaknesses: readonly { readonly name: string; readonly points: number }[];
  readonly fame: Explained;
  readonly age: Explained;
  readonly speed: Explained;
  readonly damageClass: Explained<DamageClass>;
  readonly carryLb: Explained;
  readonly staminaHours: Explained;
  readonly runMinutes: Explained;
  /** A non-player character's are Survival Points. */
  readonly heroPoints: Explained;
  readonly wound: Wound;
  readonly scars: readonly string[];
  /** Won, less lost. */
  readonly money: number;
  readonly gear: readonly Possession[];
  readonly missions: number;
  /** `experience`, with its sum. */
  readonly balance: Explained;
  /** What counts toward rank, and the rank that it leads to. */
  readonly standing: Explained;
  readonly nextRank?: { readonly title: string; readonly from: number };
  readonly overrules: BondPlay["overrules"];
}

export const WOUND_NAMES: Readonly<Record<Wound, string>> = {
  none: "Unhurt",
  light: "Light wound",
  medium: "Medium wound",
  heavy: "Heavy wound",
  incapacitated: "Incapacitated",
  killed: "Killed",
};

export function balance({ earned, spent }: BondPlay, pack: BondPack): Explained {
  return sum(pack.awards, [
    { label: "Earned", figure: earned },
    { label: "Spent", figure: 0 - spent },
  ]);
}

export function sheet(agent: Agent, pack: BondPack, _options?: Options): BondSheet {
  const { choices, play } = agent;
  const rank = rankOf(agent, pack);
  const fixed = abilitiesOf(choices, pack);
  const score = (name: Characteristic): Explained => characteristic(agent, name, pack);
  const [next] = ranksAhead(agent, pack);
  const experience = balance(play, pack);
  // Spreading the verdict would make V8 build a sheet key by key, which takes a quarter of its time.
  const { legal, problems, reminders } = verdictOn(agent, () => judgeCreation(choices, pack));
  return {
    legal,
    problems,
    reminders,
    name: nameOf(agent),
    headline: headline(choices, rankTitle(rank, pack), pack),
    condition: play.wound === "none" ? undefined : WOUND_NAMES[play.wound],
    experience: experience.value,
    balance: experience,
    choices,
    words: pack.words,
    inPlay: play.accepted !== undefined,
    rank,
    rankTitle: rankTitle(rank, pack),
    points: pointsPaid(agent, pack),
    characteristics: {
      Strength: score("Strength"),
      Dexterity: score("Dexterity"),
      Willpower: score("Willpower"),
      Perception: score("Perception"),
      Intelligence: score("Intelligence"),
    },
    skills: skillsOf(agent, pack).map((name) => ({
      name,
      level: skillLevel(agent, name, pack),
      chance: primaryChance(agent, name, pack),
      fixed: fixed.includes(name),
    })),
    weaknesses: (choices.weaknesses ?? []).map((name) => ({ name, points: weaknessRule(name, pack)?.points ?? 0 })),
    fame: fame(agent, pack),
    age: age(agent, pack),
    speed: speed(agent, pack),
    damageClass: damageClass(agent, pack),
    carryLb: limit(agent, "carryLb", pack),
    staminaHours: limit(agent, "staminaHours", pack),
    runMinutes: limit(agent, "runMinutes", pack),
    heroPoints: heroPoints(agent, pack),
    wound: play.wound,
    scars: play.scars,
    money: play.money,
    gear: gearOf(agent, pack),
    missions: play.missions,
    standing: standing(agent, pack),
    nextRank: next && { title: rankTitle(next.rank, pack), from: next.from },
    overrules: play.overrules,
  };
}

function headline({ npc, role, profession }: BondChoices, rank: string, pack: BondPack): string {
  if (npc) return role ? role.replace(/^./, (letter) => letter.toUpperCase()) : "Non-player character";
  if (!profession?.name) return rank;
  const { once } = entryOf(pack.professions.list, profession.name) ?? {};
  return once ? `${rank}, once ${once}` : `${rank}, formerly ${profession.name}`;
}
