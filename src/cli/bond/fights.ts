import { attackOdds, RESULT_NAMES, RESULTS } from "../../games/bond/combat/attack-odds.ts";
import { workingOf } from "../../games/bond/combat/attack-report.ts";
import { victimOf } from "../../games/bond/combat/injury.ts";
import { planAttack } from "../../games/bond/combat/plan.ts";
import { type Fighter, hindrance } from "../../games/bond/combat/stance.ts";
import {
  HARMS,
  MOVE_NAMES,
  MOVES,
  RANGES,
  SITUATION_NAMES,
  SITUATIONS,
  type Situation,
} from "../../games/bond/combat/terms.ts";
import type { BondKit } from "../../games/bond/kit.ts";
import { DAMAGE_CLASSES } from "../../games/bond/terms.ts";
import type { Campaign } from "../../rules/campaign.ts";
import { ok, type Result, refuse, unreadable } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { type Aim, oneOf } from "../fights.ts";
import type { Wish } from "../flags.ts";
import type { FLAGS } from "./flags.ts";

export { combat } from "../../games/bond/combat/combat.ts";

type AttackWish = Wish<typeof FLAGS.attack> & { readonly weapon: string };

function spellings(titles: Readonly<Record<string, string>>): Record<string, { aliases: string[] }> {
  return Object.fromEntries(Object.entries(titles).map(([key, title]) => [key, { aliases: [title] }]));
}

/** As the charts and the sheet write them. */
const HARM_SPELLINGS = {
  none: {},
  stun: { aliases: ["ST"] },
  light: { aliases: ["LW", "light wound"] },
  medium: { aliases: ["MW", "medium wound"] },
  heavy: { aliases: ["HW", "heavy wound"] },
  incapacitated: { aliases: ["IN"] },
  killed: { aliases: ["KL"] },
};

export function aim(attacker: Fighter, target: Fighter, wish: AttackWish, { pack }: Campaign<BondKit>): Result<Aim> {
  const { weapon, modifier, burst, silenced, through } = wish;
  const range = oneOf(wish.range, RANGES, "range");
  if (!range.ok) return range;
  const move = oneOf(wish.move, MOVES, "move", spellings(MOVE_NAMES));
  if (!move.ok) return move;
  const situations: Situation[] = [];
  for (const typed of wish.with ?? []) {
    const situation = oneOf(typed, SITUATIONS, "situation", spellings(SITUATION_NAMES));
    if (!situation.ok) return situation;
    if (situation.value && !situations.includes(situation.value)) situations.push(situation.value);
  }
  const keys = defined({
    weapon,
    modifier,
    burst,
    silenced,
    through,
    situations,
    range: range.value,
    move: move.value,
  });
  const plan = planAttack(attacker, target, keys, pack);
  if (!plan.ok) return plan;
  const { attack, manner } = plan.value;
  const misfit = manner.weapon.gun
    ? wish.move && "--move"
    : (silenced || through || wish.with) && "--silenced, --through or --with";
  if (misfit) return unreadable("usage", `${manner.weapon.name} takes no ${misfit}.`);
  if (hindrance(attacker)) return refuse("hindered", `${attacker.name} ${hindrance(attacker)}.`);
  const { results, ...odds } = attackOdds(attack, victimOf(target, pack), pack);
  return ok({
    keys,
    working: workingOf(attack, pack),
    odds: { ...odds, successChance: attack.task.successChance.value, damageClass: attack.damageClass.value },
    shares: RESULTS.map((key) => ({ key, label: RESULT_NAMES[key], chance: results[key], isEmpty: key === "miss" })),
  });
}

export function harm({ wound: typed, fall, blast, class: letter }: Wish<typeof FLAGS.hurt>): Result<object> {
  if ([typed, fall, blast].filter((way) => way !== undefined).length !== 1) {
    return unreadable("usage", "Give one of these: --wound light, --fall FEET or --blast FEET.");
  }
  if (letter !== undefined && blast === undefined) return unreadable("usage", "--class goes with --blast.");
  const wound = oneOf(typed, HARMS, "wound", HARM_SPELLINGS);
  if (!wound.ok) return wound;
  const damageClass = oneOf(letter, DAMAGE_CLASSES, "class");
  return damageClass.ok ? ok({ wound: wound.value, fall, blast, damageClass: damageClass.value }) : damageClass;
}
