import * as z from "zod/mini";
import type { Bout } from "../../../rules/fight/bout.ts";
import { type Account, type Duel, duelIn, ownFighter, toldAs } from "../../../rules/fight/deed.ts";
import { type CombatReport, overruleSchema, overruleText, storedChances } from "../../../rules/fight/report.ts";
import { standInFor } from "../../../rules/fight/view.ts";
import { refuse } from "../../../rules/problem.ts";
import type { Ask } from "../../../rules/roll.ts";
import { type Checked, id, lazy } from "../../../rules/schema.ts";
import { define } from "../commands/acting.ts";
import type { AdKit } from "../kit.ts";
import type { AdPack } from "../pack.ts";
import { roundsLeft, weaponsOf } from "./arms.ts";
import { type Attack, attackOdds, type Blow, resultOf, strike, workingOf } from "./attack.ts";
import { combat, inBout } from "./combat.ts";
import { type Hit, hitAt, stateWith, type Wounds } from "./hit.ts";
import { obstacleTo, type Plan, planAttack, wishKeys } from "./plan.ts";
import { harmed } from "./recovery.ts";
import { type AdStyle, figuresOf, sightOf } from "./stance.ts";
import { LOCATIONS } from "./terms.ts";

/** No hit, or a telling one at that place. */
const RULINGS = ["miss", "blocked", ...LOCATIONS] as const;

const inputSchema = lazy(() =>
  z.strictObject({
    fight: z.optional(id()),
    fighter: id(),
    target: id(),
    ...wishKeys(),
    /** The Director allows it, whatever stands in the way. */
    anyway: z.optional(z.boolean()),
    overrule: overruleSchema(RULINGS),
  }),
);

type Input = Checked<typeof inputSchema>;
type AdBout = Bout<AdKit, AdStyle>;

export const attack = define({
  input: inputSchema,
  allows: (input, seat, campaign) =>
    input.fight !== undefined &&
    ownFighter(input, seat, campaign) &&
    [input.anyway, input.fast, input.block, input.overrule].every((key) => key === undefined),
  amendable: ["overrule"],
  decide: inBout((input: Input, bout, { seat, dice, campaign }) => {
    const { pack } = campaign;
    const duel = duelIn(bout, input, seat);
    if (!duel.ok) return duel;
    const { attacker, target } = duel.value;
    const plan = planAttack(attacker, target, input, campaign);
    if (!plan.ok) return plan;
    const { weapon, range } = plan.value.manner;
    if (seat.role !== "gm" && !weaponsOf(figuresOf(attacker, pack), pack).some(({ name }) => name === weapon.name)) {
      return refuse("not-carried", `${attacker.name} has no ${weapon.name} at hand.`, ["weapon"]);
    }
    const obstacle = input.anyway ? undefined : obstacleTo(attacker, weapon, pack);
    if (obstacle) return refuse(obstacle.code, obstacle.message);

    const blow = settle(plan.value.attack, target.play, input.overrule?.result, pack, dice.ask);
    const left = roundsLeft(attacker, weapon);
    bout.adopt(attacker.id, { weapon: weapon.name, actedAt: attacker.clock, ...(weapon.range && { range }) });
    if (left)
      bout.adopt(attacker.id, { fired: { ...attacker.stance.fired, [weapon.name]: (weapon.rounds ?? 0) - left + 1 } });
    if (typeof blow !== "string") {
      bout.play(target.id, [harmed(target, blow)]);
      if (blow.knockedDown) bout.adopt(target.id, { downUntil: target.clock + 1 });
    }
    const tell = (isOpen: boolean): Account<AdKit> => account(bout, duel.value, plan.value, blow, input, isOpen);
    const isFelt = bout.isSeen(attacker) || typeof blow !== "string";
    return toldAs(tell(false), bout.isSeen(target) && isFelt && tell(true));
  }),
});

function settle(
  attack: Attack,
  wounds: Wounds,
  ruling: (typeof RULINGS)[number] | undefined,
  pack: AdPack,
  ask: Ask,
): Blow {
  if (!ruling) return strike(attack, wounds, pack, ask);
  if (attack.roll) ask(attack.roll);
  if (ruling === "miss" || ruling === "blocked") return ruling === "miss" ? "failure" : ruling;
  const { force, frame } = attack;
  return hitAt(ruling, force.dpv - frame.armour[ruling], true, force.blunt, frame, wounds, pack);
}

function hitText(hit: Hit, before: Wounds, { frame }: Attack, withFigures: boolean): string {
  const state = stateWith(hit, frame);
  const dealt = hit.shock > before.shock ? `${hit.shock - before.shock} Shock` : `${hit.stun - before.stun} Stun`;
  const parts = [
    hit.effect === "held" ? "the armour held" : `a ${hit.effect} hit`,
    withFigures && dealt,
    state === "up" ? hit.knockedDown && "knocked down" : state,
  ];
  return parts.filter(Boolean).join(", ");
}

/** For the table, odds are against a stand-in, and an opponent's attack has no figures but the harm to a hero. */
function account(
  bout: AdBout,
  duel: Duel<AdKit, AdStyle>,
  plan: Plan,
  blow: Blow,
  input: Input,
  isOpen: boolean,
): Account<AdKit> {
  const { campaign } = bout;
  const { attacker, target } = duel;
  const { weapon } = plan.manner;
  const hit = typeof blow === "string" ? undefined : blow;
  const ruled = overruleText(input.overrule);
  const harm = hit && `${hitText(hit, target.play, plan.attack, !isOpen || target.open)}${ruled}`;
  const bare: CombatReport = {
    kind: "combat",
    hit: Boolean(hit),
    result: resultOf(blow, plan.attack.frame),
    location: hit?.location,
  };
  if (isOpen && !bout.isSeen(attacker))
    return { text: `${target.name} was hit in the ${hit?.location}: ${harm}`, report: bare };

  const means = weapon.dpv === 0 && weapon.addsToUnarmed ? "bare hands" : `the ${weapon.name}`;
  const missed =
    blow === "blocked" ? "was blocked by" : blow === "fumble" && !weapon.range ? "fumbled a strike at" : "missed";
  const text = hit
    ? `${attacker.name} hit ${target.name} in the ${hit.location} with ${means}: ${harm}`
    : `${attacker.name}, with ${means}, ${missed} ${target.name}${ruled}`;
  if (isOpen && !attacker.open) return { text, report: bare };

  const assumed = isOpen && !target.open;
  const known = assumed ? standInFor(combat, target, sightOf(target, campaign.pack), campaign.pack) : target;
  const replanned = assumed ? planAttack(attacker, known, input, campaign) : undefined;
  const { attack } = replanned?.ok ? replanned.value : plan;
  const odds = storedChances(attackOdds(attack, known.play, campaign.pack).results);
  return {
    text,
    report: { ...bare, odds, working: workingOf(attack), ...(isOpen ? { assumed } : { rulings: RULINGS }) },
  };
}
