import * as z from "zod/mini";
import { plays } from "../../../rules/command.ts";
import { actorIn, isRaised, ownFighter, toldAs } from "../../../rules/fight/deed.ts";
import { type CombatReport, overruleSchema, overruleText, passChances } from "../../../rules/fight/report.ts";
import { refuse, unreadable } from "../../../rules/problem.ts";
import { id, whole } from "../../../rules/schema.ts";
import { count } from "../../../rules/words.ts";
import { define } from "../commands/define.ts";
import { earnedBy, heroPoints, withHeroPoints } from "../hero-points.ts";
import type { BondKit } from "../kit.ts";
import { damageClass } from "../pack/figures.ts";
import { WOUND_NAMES } from "../sheet.ts";
import { planTask } from "../task.ts";
import { WOUNDS } from "../terms.ts";
import { inBout } from "./combat.ts";
import { beyondFirstAid, rested, scarring } from "./healing.ts";
import { passRoll, suffer, victimOf } from "./injury.ts";
import { inflict, injuryText, reliefKeys, reliefOffers } from "./landing.ts";
import { cannotGiveTurn, hindrance } from "./stance.ts";
import { HARMS } from "./terms.ts";
import { blastHarm, fallHarm, shiftedWound } from "./wounds.ts";

const targetKeys = () => ({ fight: z.optional(id()), target: id() });
const feet = () => z.optional(whole(0, 1_000_000));

export const FIRST_AID = "First Aid";

/** Harm from no attack: a `wound` as named, a `fall` of so many feet, or a `blast` so many feet away. */
export const hurt = define({
  input: () =>
    z.strictObject({
      ...targetKeys(),
      wound: z.optional(z.enum(HARMS)),
      fall: feet(),
      blast: feet(),
      /** A grenade's, if left out. */
      damageClass: z.optional(damageClass()),
      ...reliefKeys(),
    }),
  allows: ({ target }, seat, campaign) => plays(seat, campaign, target),
  amendable: ["cut", "grit"],
  allowsAmend: (key, input, seat, campaign, before) =>
    plays(seat, campaign, input.target) && isRaised(key, input, before),
  decide: inBout((input, bout, { seat, dice, campaign: { pack } }) => {
    const { wound, fall, blast, damageClass: force = pack.blasts.grenade } = input;
    if ([wound, fall, blast].filter((way) => way !== undefined).length !== 1) {
      return unreadable("no-harm", "Give one of these: a wound, a fall or a blast.");
    }
    if (!pack.blasts.chart[force]) {
      const classes = Object.keys(pack.blasts.chart).join(", ");
      return unreadable("no-blast", `A blast's ${pack.words.damageClass} is one of ${classes}.`, ["damageClass"]);
    }
    const target = bout.find(input.target, seat);
    if (!target.ok) return target;
    const who = target.value;
    const harm = wound ?? (fall === undefined ? blastHarm(force, blast ?? 0, pack) : fallHarm(fall, pack));
    // Outside a fight there is no action for pain to cost.
    const victim = { ...victimOf(who, pack), ...(!bout.fight && { pain: undefined }) };
    const injury = suffer(victim, harm, "shot", pack, dice.ask, input);
    const inflicted = inflict(bout, who, injury, input);
    if (!inflicted.ok) return inflicted;
    const cause = wound ? "was hurt" : fall === undefined ? `was ${blast} ft from a blast` : `fell ${fall} ft`;
    const report: CombatReport = { kind: "combat", offers: reliefOffers(who, injury, pack) };
    const tell = (withFigures: boolean) => ({
      text: `${who.name} ${cause}: ${injuryText(injury, withFigures, pack)}`,
      report,
    });
    return toldAs<BondKit>(tell(true), bout.isSeen(who) && tell(who.open));
  }),
});

/** The game master's word on how someone is. */
export const setWound = define({
  input: () => z.strictObject({ ...targetKeys(), wound: z.enum(WOUNDS) }),
  decide: inBout(({ target, wound }, bout) => {
    const who = bout.find(target);
    if (!who.ok) return who;
    bout.play(target, [{ type: "wound", wound }]);
    const told = { text: `${who.value.name}, by the GM's ruling: ${WOUND_NAMES[wound].toLowerCase()}` };
    return toldAs<BondKit>(told, bout.isSeen(who.value) && told);
  }),
});

/** Some days of rest, or as many as it takes. */
export const heal = define({
  input: () =>
    z.strictObject({ ...targetKeys(), days: z.optional(whole(0, 100_000)), hospital: z.optional(z.boolean()) }),
  decide: inBout(({ target, days, hospital = false }, bout, { dice, campaign: { pack } }) => {
    const found = bout.find(target);
    if (!found.ok) return found;
    const who = found.value;
    if (who.play.wound === "killed") return refuse("dead", `${who.name} is dead, and beyond healing.`);
    const health = rested(who.play, days ?? Number.POSITIVE_INFINITY, hospital, pack);
    const scar = scarring(who, pack, dice.ask);
    bout.play(target, [{ type: "wound", ...health }, ...scar.events]);
    const rest = `${hospital ? "was in hospital" : "rested"} for ${count(days ?? 0, "day")}: ${WOUND_NAMES[health.wound].toLowerCase()}`;
    const told = { text: `${who.name} ${days === undefined ? "healed wholly" : rest}${scar.text}` };
    return toldAs<BondKit>(told, bout.isSeen(who) && told);
  }),
});

/** `fighter` treats `target`. In a fight it takes their turn. */
export const firstAid = define({
  input: () =>
    z.strictObject({
      ...targetKeys(),
      fighter: id(),
      modifier: z.optional(whole(-100, 100)),
      heroPoints: z.optional(whole(0, 1)),
      overrule: overruleSchema(["success", "failure"]),
    }),
  allows: (input, seat, campaign) => !input.overrule && ownFighter(input, seat, campaign),
  amendable: ["heroPoints", "overrule"],
  allowsAmend: (key, input, seat, campaign, before) =>
    key === "heroPoints" && !input.overrule && ownFighter(input, seat, campaign) && isRaised(key, input, before),
  decide: inBout((input, bout, { seat, dice, campaign: { pack } }) => {
    const [actor, target] = [actorIn(bout, input.fighter, seat), bout.find(input.target, seat)];
    if (!actor.ok) return actor;
    if (!target.ok) return target;
    const [medic, patient, { overrule }] = [actor.value, target.value, input];
    const hindered = bout.fight ? cannotGiveTurn(medic) : hindrance(medic);
    if (hindered) return refuse("hindered", `${medic.name} ${hindered}.`);
    if (beyondFirstAid(patient.play)) return refuse("no-first-aid", `${patient.name} ${beyondFirstAid(patient.play)}.`);
    const task = planTask(medic, { skill: FIRST_AID, modifier: input.modifier, secret: !medic.open }, pack);
    if (!task.ok) return task;
    const rolled = dice.ask(task.value.roll);
    const bought = withHeroPoints(medic, rolled, rolled === "failure" && !overrule ? (input.heroPoints ?? 0) : 0, pack);
    if (!bought.ok) return bought;
    const success = overrule ? overrule.result === "success" : bought.value.quality !== "failure";
    const wound = shiftedWound(patient.play.wound, success ? -1 : 0);
    const scar = scarring(patient, pack, dice.ask);
    const earned = earnedBy(medic, FIRST_AID, rolled, pack);
    bout.play(medic.id, [...bought.value.events, ...earned]);
    bout.play(patient.id, [
      { type: "wound", wound, ...(wound !== "none" && { care: { firstAid: true } }) },
      ...scar.events,
    ]);
    bout.adopt(medic.id, { busyUntil: medic.clock + 1 });

    const price = count(1, pack.words.heroPoint);
    const points = bought.value.spent > 0 ? `, with ${price}` : earned.length > 0 ? `, earning ${price}` : "";
    const outcome = success ? `now ${WOUND_NAMES[wound].toLowerCase()}` : "no better";
    const text = `${medic.name} gave ${patient.name} First Aid${points}: ${outcome}${overruleText(overrule)}${scar.text}`;
    const mayBuy = !success && !overrule && medic.open && heroPoints(medic, pack).value > 0;
    const buys = WOUND_NAMES[shiftedWound(wound, -1)];
    const offers = mayBuy ? [{ fighter: medic.id, price, buys, with: { heroPoints: 1 } }] : [];
    const odds = passChances(passRoll(task.value));
    const report: CombatReport = { kind: "combat", odds, result: success ? "success" : "failure", offers };
    const open = bout.isSeen(medic) && bout.isSeen(patient) && { text, report: medic.open ? report : undefined };
    return toldAs<BondKit>({ text, report: { ...report, rulings: ["success", "failure"] } }, open);
  }),
});
