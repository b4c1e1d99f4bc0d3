import * as z from "zod/mini";
import { type Character, type Id, nameOf } from "../../../rules/character.ts";
import { type Context, findCharacter, type Outcome, ownCharacter, played } from "../../../rules/command.ts";
import type { Gain } from "../../../rules/game.ts";
import { entryOf, matchName } from "../../../rules/names.ts";
import { ok, type Result, refuse, unreadable } from "../../../rules/problem.ts";
import { id, line, whole } from "../../../rules/schema.ts";
import { count } from "../../../rules/words.ts";
import { gearNames } from "../catalogues.ts";
import { fame as fameOf, visibleScar } from "../fame.ts";
import { gearOf } from "../gear.ts";
import { pointName, spendPoints } from "../hero-points.ts";
import type { BondKit } from "../kit.ts";
import { spend as buy, findOffer, issue as lend } from "../offers.ts";
import { overrule as overruled } from "../overrule.ts";
import type { BondPack } from "../pack.ts";
import { isSwitchedOff } from "../people/switches.ts";
import type { BondEvent } from "../play.ts";
import { define } from "./define.ts";

type Act = (agent: Character<BondKit>, pack: BondPack) => Result<Gain<BondKit>>;

/** Decides a command that changes one character. The act's text follows the character's name. */
function forCharacter(character: Id, { campaign }: Context<BondKit>, act: Act): Result<Outcome<BondKit>> {
  const agent = findCharacter(campaign, character);
  if (!agent.ok) return agent;
  const deed = act(agent.value, campaign.pack);
  return deed.ok
    ? ok({ text: `${nameOf(agent.value)} ${deed.value.text}`, events: played(character, deed.value.events) })
    : deed;
}

const said = () => line().check(z.trim(), z.minLength(1));
const change = (most: number) =>
  whole(-most, most).check(z.refine((amount) => amount !== 0, { error: "must not be 0" }));

const purchase = () =>
  z.strictObject({ character: id(), what: line(), modifications: z.optional(z.array(line()).check(z.maxLength(50))) });

export const spend = define({
  input: purchase,
  allows: ownCharacter,
  decide: ({ character, ...purchase }, context) =>
    forCharacter(character, context, (agent, pack) => {
      const offer = findOffer(agent, purchase, pack);
      return offer.ok && isSwitchedOff(offer.value.what, context.campaign.settings.options)
        ? refuse("switched-off", `This campaign plays without ${offer.value.what}.`, ["what"])
        : buy(agent, purchase, pack);
    }),
});

/** For agents who have no experience yet, and for whatever the plot needs. */
export const issue = define({
  input: purchase,
  decide: ({ character, ...purchase }, context) =>
    forCharacter(character, context, (agent, pack) => lend(agent, purchase, pack)),
});

export const overrule = define({
  input: () =>
    z.strictObject({
      character: id(),
      what: line(),
      value: z.optional(z.union([whole(0, 100_000), line()])),
      /** Lifting an overrule needs none. */
      reason: z.optional(said()),
    }),
  decide: ({ character, what, value, reason = "" }, context) =>
    forCharacter(character, context, (agent, pack) => {
      if (value !== undefined && !reason) return unreadable("no-reason", "Give a reason for the overrule.", ["reason"]);
      const ruled = overruled(agent, { what, value, reason }, pack);
      if (!ruled.ok) return ruled;
      const deed = value === undefined ? "had an overrule lifted" : "was overruled by the GM";
      return ok({ text: `${deed}: ${ruled.value.text}${reason && ` (${reason})`}`, events: [ruled.value.event] });
    }),
});

/** A line in the ledger, such as a kill outside any fight. */
export const fame = define({
  input: () => z.strictObject({ character: id(), points: change(10_000), reason: said() }),
  decide: ({ character, points, reason }, context) =>
    forCharacter(character, context, (agent, pack) => {
      const held = fameOf(agent, pack).value;
      if (held + points < 0) return refuse("at-limit", `${nameOf(agent)} has only ${held} ${pack.words.fame} to lose.`);
      const text = `${points > 0 ? "gained" : "lost"} ${Math.abs(points)} ${pack.words.fame}: ${reason}`;
      return ok({ text, events: [{ type: "fame", points, reason }] });
    }),
});

export const scar = define({
  input: () => z.strictObject({ character: id(), text: said() }),
  decide: ({ character, text }, context) =>
    forCharacter(character, context, (_, pack) =>
      ok({ text: `gained a scar and ${pack.fame.scar} ${pack.words.fame}: ${text}`, events: visibleScar(text, pack) }),
    ),
});

/** A player may spend points on a stroke of luck. Only the GM gives them. */
export const heroPoints = define({
  input: () => z.strictObject({ character: id(), points: change(99), reason: z.optional(line()) }),
  allows: (input, seat, campaign) => input.points < 0 && ownCharacter(input, seat, campaign),
  decide: ({ character, points, reason }, context) =>
    forCharacter(character, context, (agent, pack) => {
      const events: Result<BondEvent[]> =
        points < 0 ? spendPoints(agent, -points, pack) : ok([{ type: "hero-points", points }]);
      const text = `${points < 0 ? "spent" : "gained"} ${count(Math.abs(points), pointName(agent, pack))}`;
      return events.ok ? ok({ text: reason ? `${text}: ${reason}` : text, events: events.value }) : events;
    }),
});

/** Something picked up or lost in play. Any name will do. */
export const gear = define({
  input: () => z.strictObject({ character: id(), name: said(), count: change(100_000) }),
  allows: ownCharacter,
  decide: ({ character, name: typed, count: more }, context) =>
    forCharacter(character, context, (agent, pack) => {
      const owned = gearOf(agent, pack).filter(({ onLoan }) => !onLoan);
      const names = owned.map((item) => item.name);
      const name = matchName(typed, names) ?? matchName(typed, gearNames(pack)) ?? typed;
      const held = owned.find((item) => item.name === name)?.count ?? 0;
      if (held + more < 0) return refuse("not-held", `${nameOf(agent)} owns ${held || "none"} of "${name}".`, ["name"]);
      if (more > 0 && entryOf(pack.gadgets.list, name) && context.seat.role !== "gm") {
        return refuse("gadget", `The ${name} comes from Q Branch, for experience.`, ["name"]);
      }
      const text = `${more > 0 ? "took" : "gave up"} ${Math.abs(more) === 1 ? name : `${Math.abs(more)} × ${name}`}`;
      return ok({ text, events: [{ type: "gear", name, count: more }] });
    }),
});
