import * as z from "zod/mini";
import type { Bout } from "../../../rules/fight/bout.ts";
import type { Offer } from "../../../rules/fight/report.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { whole } from "../../../rules/schema.ts";
import { count } from "../../../rules/words.ts";
import { heroPoints, spendPoints } from "../hero-points.ts";
import type { BondKit } from "../kit.ts";
import type { BondPack } from "../pack.ts";
import { WOUND_NAMES } from "../sheet.ts";
import type { Injury, Relief } from "./injury.ts";
import type { BondStyle, Fighter } from "./stance.ts";
import { HARM_NAMES } from "./terms.ts";
import { addedWound, shiftedWound, woundLevel } from "./wounds.ts";

export type BondBout = Bout<BondKit, BondStyle>;

/** The keys with which a victim spends Hero Points after the roll. */
export function reliefKeys() {
  return { cut: z.optional(whole(0, 5)), grit: z.optional(z.boolean()) };
}

function pointsSpentOn({ cut, gritted }: Injury): number {
  return cut + Number(gritted);
}

function isPain({ harm, resisted }: Injury): boolean {
  return resisted !== undefined && woundLevel(harm) > 0;
}

/** Puts an injury on its victim, and takes the points that they spent. */
export function inflict(bout: BondBout, victim: Fighter, injury: Injury, { cut, grit }: Relief): Result<void> {
  const { pack } = bout.campaign;
  if ((cut || grit) && victim.choices.npc) {
    return refuse("not-a-hero", `${pack.words.survivalPoint}s only worsen actions aimed at ${victim.name}.`);
  }
  const spent = spendPoints(victim, pointsSpentOn(injury), pack);
  if (!spent.ok) return spent;
  const { id, clock, stance } = victim;
  const { harm, wound, stunned, knockedOut, resisted } = injury;
  const isWounded = woundLevel(harm) > 0 && victim.play.wound !== "killed";
  bout.play(id, isWounded ? [...spent.value, { type: "wound", wound }] : spent.value);
  if (stunned > 0) bout.adopt(id, { stunnedUntil: Math.max(stance.stunnedUntil ?? 0, clock + stunned) });
  if (knockedOut > 0) bout.adopt(id, { outUntil: Math.max(stance.outUntil ?? 0, clock + knockedOut) });
  const hasFailed = stance.pain?.at === clock && !stance.pain.resisted;
  if (isPain(injury) && !hasFailed) bout.adopt(id, { pain: { at: clock, resisted: resisted === true } });
  return ok(undefined);
}

/** "a light wound, now a heavy wound; loses an action to pain". */
export function injuryText(injury: Injury, withFigures: boolean, pack: BondPack): string {
  const { harm, wound, shrugged, resisted, stunned, knockedOut } = injury;
  const lasting = (text: string, rounds: number): string =>
    withFigures ? `${text} for ${count(rounds, "round")}` : text;
  const points = pointsSpentOn(injury);
  const total = woundLevel(harm) > 0 && wound !== harm ? `, now ${WOUND_NAMES[wound].toLowerCase()}` : "";
  const taken = harm === "stun" && resisted ? "a stun, shaken off" : `${HARM_NAMES[harm]}${total}`;
  return [
    knockedOut > 0 ? lasting("out cold", knockedOut) : stunned > 0 ? lasting("stunned", stunned) : taken,
    shrugged && "lessened by sheer strength",
    points > 0 && `after ${count(points, pack.words.heroPoint)}`,
    isPain(injury) && !resisted && "and an action lost to pain",
  ]
    .filter(Boolean)
    .join(", ");
}

/** What more of the victim's Hero Points would buy. `victim` is as they were before the injury. */
export function reliefOffers(victim: Fighter, injury: Injury, pack: BondPack): Offer[] {
  const held = victim.choices.npc ? 0 : heroPoints(victim, pack).value - pointsSpentOn(injury);
  const offer = (points: number, buys: string, keys: Offer["with"]): Offer => ({
    fighter: victim.id,
    price: count(points, pack.words.heroPoint),
    buys,
    with: keys,
  });
  const offers: Offer[] = [];
  let least = injury.wound;
  for (let more = 1; more <= Math.min(held, woundLevel(injury.harm)); more++) {
    const wound = addedWound(victim.play.wound, shiftedWound(injury.harm, -more), pack);
    if (wound !== least) offers.push(offer(more, WOUND_NAMES[wound], { cut: injury.cut + more }));
    least = wound;
  }
  if (held > 0 && injury.resisted === false) {
    const buys = injury.knockedOut > 0 ? "Stay conscious" : injury.stunned > 0 ? "Shake off the stun" : "Bear the pain";
    offers.push(offer(1, buys, { grit: true }));
  }
  return offers;
}
