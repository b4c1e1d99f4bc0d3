import * as z from "zod/mini";
import { startFight } from "../../../rules/fight/muster.ts";
import { entryOf } from "../../../rules/names.ts";
import { ok, refuse } from "../../../rules/problem.ts";
import { defined } from "../../../rules/reading.ts";
import { id, line, whole } from "../../../rules/schema.ts";
import { listed } from "../../../rules/words.ts";
import { combat } from "../combat/combat.ts";
import { define } from "../commands/define.ts";
import { findScene } from "../scenes/cast.ts";
import { findConditions } from "../scenes/conditions.ts";
import { Take } from "../scenes/take.ts";
import { WOUNDS } from "../terms.ts";
import { type Chase, hasAgents, ROLES, rangeName, type Side, sideName, withSide } from "./chase.ts";
import { entrySchema, linedUp, someNames } from "./line-up.ts";
import { and, newRound, stopped } from "./round.ts";
import { FARTHEST, range } from "./rules.ts";
import { step, tell } from "./step.ts";
import { damageName } from "./vehicle.ts";
import { isCovert } from "./view.ts";

const described = (side: Side): string => `${listed(side.crew.map(({ name }) => name))} (${side.vehicle})`;

/** The game master's commands, which set a chase up, rule on it and clear it away. */
export const stagingCommands = {
  /** The chase's id is the command's. With `tail`, the quarry does not yet know that it is followed. */
  "chase-start": define({
    input: () =>
      z.strictObject({
        title: z.optional(line()),
        pursuer: entrySchema(),
        quarry: entrySchema(),
        range: z.optional(whole(1, FARTHEST - 1)),
        conditions: someNames(),
        tail: z.optional(z.boolean()),
      }),
    decide(input, context) {
      const take = new Take(context);
      const { pack } = context.campaign;
      const conditions = findConditions(input.conditions ?? [], pack.chaseConditions.shared, ["conditions"]);
      if (!conditions.ok) return conditions;
      const pursuer = linedUp(input.pursuer, "pursuer", take);
      if (!pursuer.ok) return pursuer;
      const quarry = linedUp(input.quarry, "quarry", take);
      if (!quarry.ok) return quarry;
      const both = quarry.value.crew.find((one) => pursuer.value.crew.some((two) => one.character === two.character));
      if (both) return refuse("cast-twice", `${both.name} cannot be on both sides.`, ["quarry", "crew"]);
      const chase: Chase = {
        id: context.id,
        kind: "chase",
        title: input.title?.trim() || "Chase",
        over: false,
        round: 0,
        ...(input.tail && !hasAgents(pursuer.value, take.campaign) && { covert: true }),
        range: input.range ?? 2,
        conditions: conditions.value,
        pursuer: pursuer.value,
        quarry: quarry.value,
        phase: "tail",
        turn: "pursuer",
      };
      const sides = `${described(chase.pursuer)} after ${described(chase.quarry)}`;
      const told = [`${input.tail ? "A tail" : "A chase"} at ${rangeName(chase.range, pack)} range: ${sides}.`];
      return tell({ chase: input.tail ? chase : newRound(chase, pack), told }, take);
    },
  }),

  /** `open` turns a tail into a chase. `auto` and `damage` are of `side`. */
  "chase-rule": define({
    input: () =>
      z.strictObject({
        chase: id(),
        range: z.optional(range()),
        conditions: someNames(),
        open: z.optional(z.boolean()),
        side: z.optional(z.enum(ROLES)),
        auto: z.optional(z.boolean()),
        damage: z.optional(z.enum(WOUNDS)),
      }),
    decide({ chase: which, range, open, side, auto, damage, ...input }, context) {
      const take = new Take(context);
      const { pack } = context.campaign;
      return step(which, take, (before) => {
        if (!side && (auto !== undefined || damage)) return refuse("no-side", "Say which side.", ["side"]);
        const { shared } = pack.chaseConditions;
        const conditions = findConditions(input.conditions ?? before.conditions, shared, ["conditions"]);
        if (!conditions.ok) return conditions;
        const isOpened = open && before.phase === "tail";
        const told = [
          range && `The GM sets the range at ${rangeName(range, pack)}.`,
          input.conditions && `Conditions: ${listed(conditions.value) || "none"}.`,
          side && auto !== undefined && `The app ${auto ? "now" : "no longer"} drives for ${sideName(before[side])}.`,
          side &&
            damage &&
            `The GM rules on the ${before[side].vehicle}: ${damageName(damage, before[side].vehicle, pack).toLowerCase()}.`,
          isOpened && `${sideName(before.pursuer)} gives chase to ${sideName(before.quarry)}.`,
        ].filter((line) => typeof line === "string");
        if (told.length === 0) return refuse("no-change", "Say what is to change.");
        const set = { ...before, range: range ?? before.range, conditions: conditions.value };
        const ruled = side ? withSide(set, side, defined({ auto, damage })) : set;
        const story = { chase: isOpened ? newRound(ruled, pack) : ruled, told };
        const stop = stopped(story.chase, take.campaign);
        return ok(stop ? and(story, stop) : story);
      });
    },
  }),

  /** With `fight`, both crews go straight into one, wounds and all. Its id is the command's. */
  "chase-close": define({
    minor: true,
    input: () => z.strictObject({ chase: id(), fight: z.optional(z.boolean()) }),
    decide(input, context) {
      const { campaign } = context;
      const found = findScene(campaign, "chase", input.chase);
      if (!found.ok) return found;
      const chase = found.value;
      const telling = { text: "The chase is over.", unseen: isCovert(chase) };
      const closed = new Take(context).close({ ...chase, over: true }, telling);
      if (!closed.ok || !input.fight) return closed;
      const friends = hasAgents(chase.pursuer, campaign) ? "pursuer" : "quarry";
      const fighters = ROLES.flatMap((role) =>
        chase[role].crew
          .filter(({ character }) => entryOf(campaign.characters, character))
          .map(({ character }) => ({
            character,
            side: role === friends ? ("party" as const) : ("opponents" as const),
          })),
      );
      const fight = startFight(combat, { fighters }, context);
      return fight.ok ? ok({ ...fight.value, events: [...closed.value.events, ...fight.value.events] }) : fight;
    },
  }),
};
