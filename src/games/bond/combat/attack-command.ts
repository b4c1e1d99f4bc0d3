import * as z from "zod/mini";
import { plays } from "../../../rules/command.ts";
import { type Account, type Duel, duelIn, isRaised, ownFighter, toldAs } from "../../../rules/fight/deed.ts";
import { type CombatReport, overruleSchema, overruleText, storedChances } from "../../../rules/fight/report.ts";
import { standInFor } from "../../../rules/fight/view.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { type Checked, id, lazy, whole } from "../../../rules/schema.ts";
import type { Dice } from "../../../rules/throws.ts";
import { count } from "../../../rules/words.ts";
import { define } from "../commands/define.ts";
import { fameForKill } from "../fame.ts";
import { gearOf } from "../gear.ts";
import { withHeroPoints, withSurvivalPoints } from "../hero-points.ts";
import type { BondKit } from "../kit.ts";
import { qualityName } from "../quality.ts";
import type { Quality } from "../terms.ts";
import { weaponsOf } from "./arms.ts";
import { type Fall, land, qualityOf, roundsSpent } from "./attack.ts";
import { attackOdds, resultOf } from "./attack-odds.ts";
import { meansOf, pointOffers, workingOf } from "./attack-report.ts";
import { combat, inBout } from "./combat.ts";
import { type Injury, suffer, victimOf } from "./injury.ts";
import { type BondBout, inflict, injuryText, reliefKeys, reliefOffers } from "./landing.ts";
import { gunState, obstacleTo, type Plan, planAttack, wishKeys } from "./plan.ts";
import { type BondStyle, type Fighter, hindrance, sightOf, targetsSoFar } from "./stance.ts";

const RULINGS = ["miss", "stun", "light", "medium", "heavy", "incapacitated", "killed"] as const;

const inputSchema = lazy(() =>
  z.strictObject({
    fight: z.optional(id()),
    fighter: id(),
    target: id(),
    ...wishKeys(),
    /** The game master allows it, whatever stands in the way. */
    anyway: z.optional(z.boolean()),
    heroPoints: z.optional(whole(0, 99)),
    survivalPoints: z.optional(whole(0, 99)),
    ...reliefKeys(),
    overrule: overruleSchema(RULINGS),
  }),
);

type Input = Checked<typeof inputSchema>;
type BondDuel = Duel<BondKit, BondStyle>;

const SPENDERS: Readonly<Record<string, "fighter" | "target">> = {
  heroPoints: "fighter",
  cut: "target",
  grit: "target",
};

export const attack = define({
  input: inputSchema,
  allows: (input, seat, campaign) =>
    input.fight !== undefined &&
    ownFighter(input, seat, campaign) &&
    [input.anyway, input.survivalPoints, input.cut, input.grit, input.overrule].every((key) => key === undefined),
  amendable: ["heroPoints", "survivalPoints", "cut", "grit", "overrule"],
  allowsAmend(key, input, seat, campaign, before) {
    const spender = SPENDERS[key];
    if (!spender || (input.overrule && spender === "fighter")) return false;
    return plays(seat, campaign, input[spender]) && isRaised(key, input, before);
  },
  decide: inBout((input: Input, bout, { seat, dice, campaign: { pack } }) => {
    const duel = duelIn(bout, input, seat);
    if (!duel.ok) return duel;
    const { attacker, target } = duel.value;
    const plan = planAttack(attacker, target, input, pack);
    if (!plan.ok) return plan;
    const { manner } = plan.value;
    if (seat.role !== "gm" && !weaponsOf(attacker, pack).includes(manner.weapon)) {
      return refuse("not-carried", `${attacker.name} has no ${manner.weapon.name}.`, ["weapon"]);
    }
    const obstacle =
      input.anyway || !(bout.fight || hindrance(attacker)) ? undefined : obstacleTo(attacker, manner, pack);
    if (obstacle) return refuse(obstacle.code, obstacle.message);
    const blow = strike(bout, duel.value, plan.value, input, dice);
    if (!blow.ok) return blow;
    if (bout.fight) keepCount(bout, duel.value, plan.value, blow.value);
    const tell = (isOpen: boolean): Account<BondKit> =>
      account(bout, duel.value, plan.value, blow.value, input, isOpen);
    const isFelt = bout.isSeen(attacker) || blow.value.hit;
    return toldAs(tell(false), bout.isSeen(target) && isFelt && tell(true));
  }),
});

interface Blow {
  readonly fall: Fall;
  /** After every point spent. */
  readonly quality: Quality;
  readonly hit: boolean;
  readonly heroPoints: number;
  readonly survivalPoints: number;
  readonly injury: Injury;
}

/** Rolls, lets each side spend its points, and lands what is left. */
function strike(
  bout: BondBout,
  { attacker, target }: BondDuel,
  { attack }: Plan,
  input: Input,
  dice: Dice,
): Result<Blow> {
  const { pack } = bout.campaign;
  const ruling = input.overrule?.result;
  const fall = dice.ask(attack.roll);
  const raised = withHeroPoints(attacker, qualityOf(fall), ruling ? 0 : (input.heroPoints ?? 0), pack);
  if (!raised.ok) return raised;
  const lowered = withSurvivalPoints(target, raised.value.quality, ruling ? 0 : (input.survivalPoints ?? 0), pack);
  if (!lowered.ok) return lowered;
  bout.play(attacker.id, raised.value.events);
  bout.play(target.id, lowered.value.events);
  const { quality } = lowered.value;
  const victim = victimOf(target, pack);
  const injury = ruling
    ? suffer(
        victim,
        ruling === "miss" ? "none" : ruling,
        attack.cause === "shot" ? "shot" : "edge",
        pack,
        dice.ask,
        input,
      )
    : land(attack, victim, quality, pack, dice.ask, input);
  const inflicted = inflict(bout, target, injury, input);
  if (!inflicted.ok) return inflicted;
  const hit = ruling ? ruling !== "miss" : quality !== "failure";
  const spent = { heroPoints: raised.value.spent, survivalPoints: lowered.value.spent };
  return ok({ fall: ruling ? "failure" : fall, quality, hit, injury, ...spent });
}

/** All that a fight remembers of an attack: ammunition, holds, and the Fame for a kill. */
function keepCount(bout: BondBout, { attacker, target }: BondDuel, { manner, attack }: Plan, blow: Blow): void {
  const { pack } = bout.campaign;
  const { weapon, range, burst } = manner;
  const attacked = { at: attacker.clock, targets: [...targetsSoFar(attacker), target.id] };
  bout.adopt(attacker.id, { weapon: weapon.name, attacked });
  if (weapon.gun) {
    const { left, fault } = gunState(attacker, weapon);
    const fired = weapon.gun.rounds - Math.max(0, left - roundsSpent(weapon, burst));
    const gun = { fired, fault: blow.fall === "jammed" || blow.fall === "wrecked" ? blow.fall : fault };
    bout.adopt(attacker.id, { range, guns: { ...attacker.stance.guns, [weapon.name]: gun } });
  }
  if (gearOf(attacker, pack).some(({ name, usesLeft }) => name === weapon.name && usesLeft)) {
    bout.play(attacker.id, [{ type: "use", item: weapon.name }]);
  }
  if (blow.hit && attack.move === "throw") bout.adopt(target.id, { prone: true });
  if (blow.hit && attack.move === "pin")
    bout.adopt(target.id, { pinnedUntil: target.clock + pack.combatReadings.pinTurns });
  if (attacker.open && !target.open && blow.injury.wound === "killed" && target.play.wound !== "killed") {
    bout.play(attacker.id, [fameForKill(target.choices.role, `Killed ${target.name}`, pack)]);
  }
}

function outcomeText(plan: Plan, { injury }: Blow, withFigures: boolean, { campaign }: BondBout): string {
  const { move } = plan.attack;
  if (move === "pin" && injury.harm === "none") return "pinned";
  return `${move === "throw" ? "thrown down, " : ""}${injuryText(injury, withFigures, campaign.pack)}`;
}

/** For the table, odds and offers are against a stand-in, and an opponent's attack has no figures at all. */
function account(
  bout: BondBout,
  duel: BondDuel,
  plan: Plan,
  blow: Blow,
  input: Input,
  isOpen: boolean,
): Account<BondKit> {
  const { pack } = bout.campaign;
  const { attacker, target } = duel;
  const { fall, quality, hit, injury, heroPoints, survivalPoints } = blow;
  const ruled = overruleText(input.overrule);
  const outcome = outcomeText(plan, blow, !isOpen || target.open, bout);
  const relief = reliefOffers(target, injury, pack);
  const bare: CombatReport = { kind: "combat", hit, result: resultOf(plan.attack, hit, injury), offers: relief };
  if (isOpen && !bout.isSeen(attacker)) return { text: `${target.name} was hit: ${outcome}${ruled}`, report: bare };

  const notes = [
    hit && !ruled && qualityName(quality, pack),
    heroPoints > 0 && count(heroPoints, pack.words.heroPoint),
    survivalPoints > 0 && count(survivalPoints, pack.words.survivalPoint),
    (fall === "jammed" || fall === "wrecked") && fall,
  ].filter(Boolean);
  const deed = `${attacker.name} ${hit ? "hit" : "missed"} ${target.name} with ${meansOf(plan.manner)}`;
  const text = `${deed}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}${hit ? `: ${outcome}` : ""}${ruled}`;
  if (isOpen && !attacker.open) return { text, report: bare };

  const assumed = isOpen && !target.open;
  const known: Fighter = assumed ? standInFor(combat, target, sightOf(target), pack) : target;
  const replanned = assumed ? planAttack(attacker, known, input, pack) : undefined;
  const { attack } = replanned?.ok ? replanned.value : plan;
  const offers = [
    attacker.open && !ruled ? pointOffers(attacker, { quality, spent: heroPoints }, attack, known, pack) : [],
    !target.open && !isOpen && !ruled
      ? pointOffers(target, { quality, spent: survivalPoints }, attack, known, pack)
      : [],
    relief,
  ].flat();
  const odds = storedChances(attackOdds(attack, victimOf(known, pack), pack).results);
  const more = isOpen ? { assumed } : { rulings: RULINGS };
  return { text, report: { ...bare, odds, working: workingOf(attack, pack), offers, ...more } };
}
