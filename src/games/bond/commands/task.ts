import * as z from "zod/mini";
import { thingKey } from "../../../rules/campaign.ts";
import { type Character, nameOf } from "../../../rules/character.ts";
import { type Context, type Event, findCharacter, type Outcome, played, plays } from "../../../rules/command.ts";
import { ok, type Result, refuse, unreadable } from "../../../rules/problem.ts";
import { defined } from "../../../rules/reading.ts";
import { type Checked, id, lazy, line, whole } from "../../../rules/schema.ts";
import { totalOf } from "../../../rules/throws.ts";
import { count } from "../../../rules/words.ts";
import { earnedBy, withHeroPoints, withSurvivalPoints } from "../hero-points.ts";
import type { BondKit } from "../kit.ts";
import { quality } from "../pack/figures.ts";
import { isSwitchedOff } from "../people/switches.ts";
import { planTask, usesOf } from "../task.ts";
import { resultText, taskReport } from "../task-report.ts";
import type { Quality } from "../terms.ts";
import { define } from "./define.ts";

const inputSchema = lazy(() =>
  z.strictObject({
    character: z.optional(id()),
    skill: z.optional(line()),
    chance: z.optional(whole(0, 1000)),
    successChance: z.optional(whole(0, 10_000)),
    ease: z.optional(z.number()),
    modifier: z.optional(whole(-100, 100)),
    resisting: z.optional(quality()),
    using: z.optional(z.array(line()).check(z.maxLength(20))),
    /** The Weakness that the roll is to master. */
    weakness: z.optional(line()),
    /** Only the GM sees the result, until it is `revealed`. */
    secret: z.optional(z.boolean()),
    revealed: z.optional(z.boolean()),
    heroPoints: z.optional(whole(0, 99)),
    /** The villain at whom it is aimed, and the points that the villain spends. */
    against: z.optional(id()),
    survivalPoints: z.optional(whole(0, 99)),
    /** The GM's result in place of any other. Null lifts it. */
    overrule: z.optional(z.nullable(quality())),
    reason: z.optional(line()),
  }),
);

type Input = Checked<typeof inputSchema>;
type Actor = Character<BondKit> | undefined;

const FOR_THE_GM = ["revealed", "against", "survivalPoints", "overrule", "reason"] as const;

export const task = define({
  input: inputSchema,
  allows: (input, seat, campaign) =>
    FOR_THE_GM.every((key) => input[key] === undefined) &&
    (input.character === undefined || plays(seat, campaign, input.character)),
  amendable: ["heroPoints", ...FOR_THE_GM],
  allowsAmend: (key, { character, secret, overrule }, seat, campaign) =>
    key === "heroPoints" && !secret && !overrule && character !== undefined && plays(seat, campaign, character),
  decide(input, context) {
    if (input.character === undefined) return decideTask(undefined, input, context);
    const character = findCharacter(context.campaign, input.character);
    return character.ok ? decideTask(character.value, input, context) : character;
  },
});

function decideTask(actor: Actor, input: Input, context: Context<BondKit>): Result<Outcome<BondKit>> {
  const { campaign, dice, seat } = context;
  const { pack } = campaign;
  const planned = planTask(actor, input, pack);
  if (!planned.ok) return planned;
  const { name, roll, successChance, weakness, aids = [] } = planned.value;
  if (isSwitchedOff(name, campaign.settings.options)) {
    return refuse("switched-off", `This campaign plays without ${name}.`, ["skill"]);
  }
  const rolled = dice.ask(roll);
  const settled = settle(actor, rolled, input, context);
  if (!settled.ok) return settled;

  const { quality: result, spent, worsened } = settled.value;
  const isHidden = input.secret === true && !input.revealed;
  // A point that appeared on the sheet would give a secret result away.
  const earned = actor && !isHidden ? earnedBy(actor, name, rolled, pack) : [];
  const face = totalOf(dice.thrown.at(-1));
  const aftermath = defined({
    character: actor?.id,
    heroPoints: spent,
    earned: earned.length > 0 || undefined,
    overruled: input.overrule ? true : undefined,
    secret: input.secret ? (isHidden ? ("kept" as const) : ("revealed" as const)) : undefined,
  });
  const report = Object.assign(taskReport(planned.value, face, rolled, result, pack), aftermath);

  const deed = actor ? `${nameOf(actor)} rolled ${name}${weakness ? ` to master ${weakness}` : ""}` : "Rolled";
  const points = count(spent, pack.words.heroPoint);
  const notes = [
    spent > 0 && `, with ${points}`,
    worsened > 0 && `, after ${count(worsened, pack.words.survivalPoint)}`,
    input.overrule && `, by the GM's overrule${input.reason ? ` (${input.reason})` : ""}`,
    earned.length > 0 && `, earning a ${pack.words.heroPoint}`,
  ];
  const text = `${deed}: ${face} against ${successChance.value}, ${resultText(result, pack)}${notes.filter(Boolean).join("")}`;
  const events = [...settled.value.events, ...(actor ? played(actor.id, [...earned, ...usesOf(aids)]) : [])];
  const about = actor ? [thingKey("characters", actor.id)] : [];
  // The villain may be hidden, and the agent's roll is still the table's to see.
  const audience = actor?.choices.npc ? undefined : "table";
  if (!isHidden) return ok({ text, events, about, report, audience });
  const isUnnoticed = seat.role === "gm" && events.length === 0;
  const open = `${deed} in secret${spent > 0 ? `, pledging ${points}` : ""}`;
  return ok({ text: open, events, about, secret: { text, report }, audience: isUnnoticed ? [] : audience });
}

interface Settled {
  readonly quality: Quality;
  readonly spent: number;
  readonly worsened: number;
  readonly events: readonly Event<BondKit>[];
}

/** The result, once the agent, the villain and the GM have had their say. */
function settle(actor: Actor, rolled: Quality, input: Input, { campaign }: Context<BondKit>): Result<Settled> {
  const { heroPoints = 0, survivalPoints = 0, against, overrule, secret } = input;
  const { pack } = campaign;
  if (overrule) return ok({ quality: overrule, spent: 0, worsened: 0, events: [] });
  if (!actor && heroPoints > 0) return refuse("no-character", `Only a character can spend a ${pack.words.heroPoint}.`);
  const raised = actor
    ? withHeroPoints(actor, rolled, heroPoints, pack, secret)
    : ok({ quality: rolled, spent: 0, events: [] });
  if (!raised.ok) return raised;
  const { quality: result, spent } = raised.value;
  const hero = { quality: result, spent, worsened: 0, events: actor ? played(actor.id, raised.value.events) : [] };
  if (survivalPoints === 0) return ok(hero);
  if (against === undefined)
    return unreadable("no-villain", `Say who spends the ${pack.words.survivalPoint}s.`, ["against"]);
  const villain = findCharacter(campaign, against);
  const lowered = villain.ok ? withSurvivalPoints(villain.value, hero.quality, survivalPoints, pack) : villain;
  if (!lowered.ok) return lowered;
  const events = [...hero.events, ...played(against, lowered.value.events)];
  return ok({ quality: lowered.value.quality, spent: hero.spent, worsened: lowered.value.spent, events });
}
