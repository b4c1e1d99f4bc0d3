import * as z from "zod/mini";
import type { Seat } from "../../../rules/campaign.ts";
import { actorIn, ownFighter, type Told, toldAs } from "../../../rules/fight/deed.ts";
import { type CombatReport, overruleSchema, overruleText, passChances } from "../../../rules/fight/report.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { id, line, whole } from "../../../rules/schema.ts";
import { count, listed } from "../../../rules/words.ts";
import { define } from "../commands/define.ts";
import { heroPoints, withHeroPoints } from "../hero-points.ts";
import type { BondKit } from "../kit.ts";
import { findWeapon } from "./arms.ts";
import { inBout } from "./combat.ts";
import { painTask, passRoll } from "./injury.ts";
import type { BondBout } from "./landing.ts";
import { gunState, weaponInHand } from "./plan.ts";
import { cannotAct, cannotGiveTurn, type Fighter, isPainDue, targetsSoFar } from "./stance.ts";
import { isPainful } from "./wounds.ts";

const fighterKeys = () => ({ fight: id(), fighter: id() });
const flag = () => z.optional(z.boolean());

function did(who: Fighter, deed: string): Result<Told<BondKit>> {
  return ok({ text: `${who.name} ${deed}`, audience: who.hidden ? [] : "table" });
}

/** Someone who is free to give up their turn. */
function freeActor(bout: BondBout, fighter: string, seat: Seat, obstacle = cannotGiveTurn): Result<Fighter> {
  const who = actorIn(bout, fighter, seat);
  if (!who.ok) return who;
  const hindered = obstacle(who.value);
  return hindered ? refuse("hindered", `${who.value.name} ${hindered}.`) : who;
}

/** What a fighter declares for the round, which may be before their turn. */
export const declare = define({
  minor: true,
  input: () => z.strictObject({ ...fighterKeys(), moving: flag(), dodging: flag(), prone: flag() }),
  allows: ownFighter,
  decide: inBout(({ fighter, moving, dodging, prone }, bout, { seat }) => {
    const who = bout.find(fighter, seat);
    if (!who.ok) return who;
    const since = (does: boolean): number | undefined => (does ? who.value.clock : undefined);
    if (moving !== undefined) bout.adopt(fighter, { movedAt: since(moving) });
    if (dodging !== undefined) bout.adopt(fighter, { dodgedAt: since(dodging) });
    if (prone !== undefined) bout.adopt(fighter, { prone });
    const deeds = [
      moving !== undefined && (moving ? "is on the move" : "stands still"),
      dodging !== undefined && (dodging ? "dodges" : "stops dodging"),
      prone !== undefined && (prone ? "lies prone" : "gets up"),
    ].filter((deed) => deed !== false);
    return deeds.length > 0 ? did(who.value, listed(deeds)) : refuse("nothing", "Say what they do.");
  }),
});

export const aim = define({
  minor: true,
  input: () => z.strictObject(fighterKeys()),
  allows: ownFighter,
  decide: inBout(({ fighter }, bout, { seat }) => {
    const who = freeActor(bout, fighter, seat);
    if (!who.ok) return who;
    bout.adopt(fighter, { aimedAt: who.value.clock, busyUntil: who.value.clock + 1 });
    return did(who.value, "took aim");
  }),
});

/** Clears a jam if there is one, and otherwise fills the magazine. */
export const reload = define({
  minor: true,
  input: () => z.strictObject({ ...fighterKeys(), weapon: z.optional(line()) }),
  allows: ownFighter,
  decide: inBout((input, bout, { seat, campaign: { pack } }) => {
    const actor = freeActor(bout, input.fighter, seat, cannotAct);
    if (!actor.ok) return actor;
    const who = actor.value;
    const weapon = input.weapon === undefined ? ok(weaponInHand(who, pack)) : findWeapon(input.weapon, pack);
    if (!weapon.ok) return weapon;
    const { name, gun } = weapon.value;
    const { left, fault } = gunState(who, weapon.value);
    if (fault === "wrecked") return refuse(fault, `The ${name} is wrecked.`);
    if (!gun || (!fault && left === gun.rounds)) return refuse("loaded", `${name} needs no reloading.`);
    const rounds = fault ? pack.combatReadings.clearingRounds : gun.reload;
    // A round in which they have attacked does not count toward it.
    const from = who.clock + Math.min(1, targetsSoFar(who).length);
    const guns = { ...who.stance.guns, [name]: { fired: fault ? gun.rounds - left : 0 } };
    bout.adopt(who.id, { guns, busyUntil: from + rounds });
    return did(
      who,
      `${fault ? "is clearing" : "is reloading"} the ${name}${who.open ? `, for ${count(rounds, "round")}` : ""}`,
    );
  }),
});

/** The roll that a wounded fighter makes in each round. */
export const resistPain = define({
  input: () => z.strictObject({ ...fighterKeys(), grit: flag(), overrule: overruleSchema(["success", "failure"]) }),
  allows: (input, seat, campaign) => !input.overrule && ownFighter(input, seat, campaign),
  amendable: ["grit", "overrule"],
  allowsAmend: (key, input, seat, campaign) => key === "grit" && !input.overrule && ownFighter(input, seat, campaign),
  decide: inBout(({ fighter, grit, overrule }, bout, { seat, dice, campaign: { pack } }) => {
    const actor = actorIn(bout, fighter, seat);
    if (!actor.ok) return actor;
    const who = actor.value;
    if (!isPainful(who.play.wound) || !isPainDue(who))
      return refuse("no-pain", `${who.name} need not roll for pain now.`);
    const roll = passRoll(painTask(who, who.play.wound, pack));
    const passed = dice.ask(roll);
    const bought = withHeroPoints(who, "failure", grit && !passed && !overrule ? 1 : 0, pack);
    if (!bought.ok) return bought;
    const resisted = overrule ? overrule.result === "success" : passed || bought.value.spent > 0;
    bout.play(fighter, bought.value.events);
    bout.adopt(fighter, { pain: { at: who.clock, resisted } });
    const price = count(1, pack.words.heroPoint);
    const deed = resisted
      ? `bore the pain${bought.value.spent > 0 ? `, with ${price}` : ""}`
      : "lost an action to pain";
    const text = `${who.name} ${deed}${overruleText(overrule)}`;
    const mayBuy = !resisted && !overrule && who.open && heroPoints(who, pack).value > 0;
    const offers = mayBuy ? [{ fighter, price, buys: "Bear the pain", with: { grit: true } }] : [];
    const report: CombatReport = {
      kind: "combat",
      odds: passChances(roll),
      result: resisted ? "success" : "failure",
      offers,
    };
    const whole = { text, report: { ...report, rulings: ["success", "failure"] } };
    return toldAs<BondKit>(whole, !who.hidden && { text, report: who.open ? report : undefined });
  }),
});

/** The game master sets the `rounds` of a stun. Without them, it lifts every passing hindrance and mends their guns. */
export const hinder = define({
  input: () => z.strictObject({ ...fighterKeys(), rounds: z.optional(whole(0, 99)) }),
  decide: inBout(({ fighter, rounds }, bout) => {
    const who = bout.find(fighter);
    if (!who.ok) return who;
    const { clock, stance } = who.value;
    if (rounds !== undefined) {
      bout.adopt(fighter, { stunnedUntil: clock + rounds });
      return did(who.value, rounds > 0 ? "is stunned" : "is no longer stunned");
    }
    const guns = Object.entries(stance.guns ?? {}).map(([name, { fired }]) => [name, { fired }]);
    const spells = { stunnedUntil: undefined, pinnedUntil: undefined, outUntil: undefined, busyUntil: undefined };
    bout.adopt(fighter, { ...spells, pain: { at: clock, resisted: true }, guns: Object.fromEntries(guns) });
    return did(who.value, "is free to act");
  }),
});
