import * as z from "zod/mini";
import { ownCharacter } from "../../../rules/command.ts";
import { entryOf, findName } from "../../../rules/names.ts";
import { ok, refuse } from "../../../rules/problem.ts";
import { id, line } from "../../../rules/schema.ts";
import { signed } from "../../../rules/words.ts";
import { define } from "../commands/define.ts";
import { steps } from "../pack/figures.ts";
import { AMENDABLE, amendmentKeys, isUnamended } from "../scenes/amendments.ts";
import { Take } from "../scenes/take.ts";
import { ROLES, rides, rivalOf, sideName, withSide } from "./chase.ts";
import { shootersOf, shotOf } from "./fire.ts";
import { shot } from "./shoot.ts";
import { step, when } from "./step.ts";
import { hindrancesOf } from "./vehicle.ts";

/** What one side of a chase can do to the other, besides outdriving it. */
export const attackCommands = {
  /** With no `target`, the shot is at the vehicle. */
  "chase-fire": define({
    input: () =>
      z.strictObject({
        chase: id(),
        character: id(),
        weapon: line(),
        target: z.optional(id()),
        burst: z.optional(z.boolean()),
        modifier: z.optional(steps()),
        ...amendmentKeys(),
      }),
    allows: when((_, input, seat, campaign) => isUnamended(input) && ownCharacter(input, seat, campaign)),
    ...AMENDABLE,
    decide(input, context) {
      const take = new Take(context, input);
      const { campaign } = context;
      return step(input.chase, take, (chase) => {
        const shooter = shootersOf(chase, campaign).find(({ person }) => person.id === input.character);
        if (!shooter || !chase.fire) {
          return refuse(
            "no-shot",
            "Each person has one shot after their side's manoeuvre, with a loaded gun in range.",
          );
        }
        const names = shooter.firearms.map(({ name }) => name);
        const name = findName(input.weapon, names, "loaded gun in range called", ["weapon"]);
        if (!name.ok) return name;
        const firearm = shooter.firearms[names.indexOf(name.value)];
        if (!firearm || (input.target && !entryOf(campaign.characters, input.target))) {
          return refuse("no-target", "Aim at someone on the other side.", ["target"]);
        }
        const aim = { firearm, target: input.target, burst: input.burst, modifier: input.modifier };
        const attack = shotOf(chase, chase.fire.side, shooter.person, aim, campaign);
        return attack.ok ? ok(shot(chase, chase.fire.side, shooter.person, aim, attack.value, take)) : attack;
      });
    },
  }),

  /** Uses a modification that hinders the other side's next manoeuvre. */
  "chase-hinder": define({
    input: () => z.strictObject({ chase: id(), side: z.enum(ROLES), modification: line() }),
    allows: when((chase, { side }, seat, campaign) => rides(seat, chase[side], campaign)),
    decide: ({ chase: which, side, modification }, context) =>
      step(which, new Take(context), (chase) => {
        const fitted = hindrancesOf(chase[side], context.campaign.pack);
        const names = fitted.map(({ name }) => name);
        const found = findName(modification, names, "hindrance on this vehicle called", ["modification"]);
        if (!found.ok) return found;
        const name = found.value;
        const { hinder = 0, left = 0 } = fitted[names.indexOf(name)] ?? {};
        const other = rivalOf(side);
        if (chase.phase === "tail") return refuse("not-now", "The chase has not begun.");
        if (left < 1) return refuse("used-up", `The ${name} is used up.`, ["modification"]);
        if (chase[other].hindered) return refuse("hindered", `${sideName(chase[other])} is hindered already.`);
        const used = { ...chase[side].used, [name]: (entryOf(chase[side].used, name) ?? 0) + 1 };
        const effect = `${signed(hinder)} to ${sideName(chase[other])}'s next manoeuvre`;
        return ok({
          chase: withSide(withSide(chase, side, { used }), other, { hindered: hinder }),
          told: [`${sideName(chase[side])} uses the ${name}: ${effect}.`],
        });
      }),
  }),
};
