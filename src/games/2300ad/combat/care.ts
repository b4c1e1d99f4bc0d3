import * as z from "zod/mini";
import { plays } from "../../../rules/command.ts";
import type { Bout } from "../../../rules/fight/bout.ts";
import { actorIn, ownFighter, type Told, toldAs } from "../../../rules/fight/deed.ts";
import { type CombatReport, overruleSchema, overruleText, passChances } from "../../../rules/fight/report.ts";
import { type Result, refuse, unreadable } from "../../../rules/problem.ts";
import { id, whole } from "../../../rules/schema.ts";
import { count, listed } from "../../../rules/words.ts";
import { define } from "../commands/acting.ts";
import type { AdKit } from "../kit.ts";
import { combat, inBout } from "./combat.ts";
import { beyondFirstAid, firstAidRoll, harmed, rested } from "./recovery.ts";
import { type AdStyle, type Fighter, figuresOf, hindrance } from "./stance.ts";

type AdBout = Bout<AdKit, AdStyle>;

const targetKeys = () => ({ fight: z.optional(id()), target: id() });
const points = () => z.optional(whole(0, 1000));

/** How someone is now. */
function conditionText(bout: AdBout, who: Fighter, withFigures: boolean): string {
  const now = bout.find(who.id);
  const conditions = combat.conditions(now.ok ? now.value : who, bout.campaign.pack, withFigures);
  const texts = conditions
    .filter(({ tone }) => tone !== "note")
    .map(({ text }) => text.replace(/^\D/, (first) => first.toLowerCase()));
  return `now ${texts.join(", ") || "unhurt"}`;
}

function toldOf(bout: AdBout, who: Fighter, deed: string, bareDeed = deed): Result<Told<AdKit>> {
  const tell = (withFigures: boolean) => ({
    text: `${who.name} ${withFigures ? deed : bareDeed}: ${conditionText(bout, who, withFigures)}`,
  });
  return toldAs<AdKit>(tell(true), bout.isSeen(who) && tell(who.open));
}

/** Harm from no attack, added to what they carry. */
export const hurt = define({
  input: () => z.strictObject({ ...targetKeys(), shock: points(), stun: points() }),
  allows: ({ target }, seat, campaign) => plays(seat, campaign, target),
  decide: inBout(({ target, shock, stun }, bout, { seat }) => {
    if (shock === undefined && stun === undefined) return unreadable("no-harm", "Give some Shock, some Stun, or both.");
    const who = bout.find(target, seat);
    if (!who.ok) return who;
    const { play } = who.value;
    bout.play(target, [harmed(who.value, { shock: play.shock + (shock ?? 0), stun: play.stun + (stun ?? 0) })]);
    const dealt = listed([...(shock ? [`${shock} Shock`] : []), ...(stun ? [`${stun} Stun`] : [])]);
    return toldOf(bout, who.value, `took ${dealt || "no harm"}`, "was hurt");
  }),
});

/** The Director's word on how someone is. */
export const setWounds = define({
  input: () => z.strictObject({ ...targetKeys(), shock: points(), stun: points(), down: z.optional(z.boolean()) }),
  decide: inBout(({ target, down, ...wounds }, bout) => {
    const who = bout.find(target);
    if (!who.ok) return who;
    const { play, clock } = who.value;
    const { shock = play.shock, stun = play.stun } = wounds;
    const event = harmed(who.value, { shock, stun });
    bout.play(target, [shock > 0 && shock < play.shock ? { ...event, ...(play.care && { care: play.care }) } : event]);
    if (down !== undefined) bout.adopt(target, { downUntil: down ? clock + 1 : undefined });
    return toldOf(bout, who.value, "had a ruling from the Director");
  }),
});

/** Some days of rest, or as many as it takes. 0 days is an hour. */
export const heal = define({
  input: () =>
    z.strictObject({ ...targetKeys(), days: z.optional(whole(0, 100_000)), hospital: z.optional(z.boolean()) }),
  decide: inBout(({ target, days, hospital = false }, bout, { campaign: { pack } }) => {
    const who = bout.find(target);
    if (!who.ok) return who;
    const { name, play } = who.value;
    if (figuresOf(who.value, pack).state === "dead") return refuse("dead", `${name} is dead, and beyond healing.`);
    bout.play(target, [rested(play, days ?? Number.POSITIVE_INFINITY, hospital, pack)]);
    const rest = `${hospital ? "had medical care" : "rested"} for ${days ? count(days, "day") : "an hour"}`;
    return toldOf(bout, who.value, days === undefined ? "healed wholly" : rest);
  }),
});

/** `fighter` treats `target`. In a fight it takes their action. */
export const firstAid = define({
  input: () =>
    z.strictObject({
      ...targetKeys(),
      fighter: id(),
      modifier: z.optional(whole(-99, 99)),
      overrule: overruleSchema(["success", "failure"]),
    }),
  allows: (input, seat, campaign) => !input.overrule && ownFighter(input, seat, campaign),
  amendable: ["overrule"],
  decide: inBout((input, bout, { seat, dice, campaign: { pack } }) => {
    const [actor, target] = [actorIn(bout, input.fighter, seat), bout.find(input.target, seat)];
    if (!actor.ok) return actor;
    if (!target.ok) return target;
    const [medic, patient, { overrule }] = [actor.value, target.value, input];
    const [hindered, beyond] = [hindrance(medic, pack), beyondFirstAid(patient.play, figuresOf(patient, pack))];
    if (hindered) return refuse("hindered", `${medic.name} ${hindered}.`);
    if (beyond) return refuse("no-first-aid", `${patient.name} ${beyond}.`);
    const roll = firstAidRoll(figuresOf(medic, pack), input.modifier, pack);
    const rolled = dice.ask(roll);
    const success = overrule ? overrule.result === "success" : rolled;
    bout.adopt(medic.id, { actedAt: medic.clock });
    if (success) {
      const { shock, stun, care } = patient.play;
      const left = Math.max(0, shock - pack.recovery.firstAidShock);
      bout.play(patient.id, [{ type: "harmed", shock: left, stun, care: { ...care, firstAid: true } }]);
      bout.adopt(patient.id, { aided: true });
    }
    const text = (withFigures: boolean): string =>
      `${medic.name} gave ${patient.name} First Aid: ${success ? conditionText(bout, patient, withFigures) : "no better"}${overruleText(overrule)}`;
    const report: CombatReport = { kind: "combat", odds: passChances(roll), result: success ? "success" : "failure" };
    const open = bout.isSeen(medic) &&
      bout.isSeen(patient) && { text: text(patient.open), report: medic.open ? report : undefined };
    return toldAs<AdKit>({ text: text(true), report: { ...report, rulings: ["success", "failure"] } }, open);
  }),
});
