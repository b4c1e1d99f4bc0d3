import * as z from "zod/mini";
import { type Failure, ok, refuse } from "../../../rules/problem.ts";
import { id } from "../../../rules/schema.ts";
import { listed } from "../../../rules/words.ts";
import { define } from "../commands/define.ts";
import { easeText } from "../ease.ts";
import { AMENDABLE, amendmentKeys, isUnamended } from "../scenes/amendments.ts";
import { Take } from "../scenes/take.ts";
import { appManoeuvre } from "./app-driver.ts";
import { type Chase, drives, isStunned, MANOEUVRES, ROLES, rides, sideName } from "./chase.ts";
import { bidsOf } from "./manoeuvre.ts";
import { held, moved } from "./move.ts";
import { lowestBid, mayHold, obstacleTo } from "./options.ts";
import { afterBid, and, ended } from "./round.ts";
import { ease } from "./rules.ts";
import { step, when } from "./step.ts";
import { tailed } from "./tail.ts";

const ofSide = () => ({ chase: id(), side: z.enum(ROLES) });

const DUE = { tail: "tail", bid: "bid", order: "say who goes first", move: "manoeuvre", ended: "stop" };

function notNow(chase: Chase): Failure {
  return refuse("not-now", `It is for ${sideName(chase[chase.turn])} to ${DUE[chase.phase]}.`);
}

/** What the two sides do. Each command names its side, so that two taps at once never act for the other. */
export const chaseCommands = {
  /** With no `bid`, the side passes. The game master may enter a bid out of turn, to record one that was spoken. */
  "chase-bid": define({
    minor: true,
    input: () => z.strictObject({ ...ofSide(), bid: z.optional(ease()) }),
    allows: when((chase, { side }, seat, campaign) => drives(seat, chase[side], campaign)),
    decide: ({ chase: which, side, bid }, context) =>
      step(which, new Take(context), (chase) => {
        const { pack } = context.campaign;
        const isRecorded = context.seat.role === "gm" && bid !== undefined && !isStunned(chase[side]);
        if (chase.phase !== "bid" || (chase.turn !== side && !isRecorded)) return notNow(chase);
        const open = bidsOf(pack).filter((ease) => ease < lowestBid(chase));
        if (bid === undefined || open.includes(bid)) return ok(afterBid(chase, side, bid, pack));
        return refuse("bad-bid", `The bid must be ${listed(open.map(easeText), "or")}.`, ["bid"]);
      }),
  }),

  /** The lowest bidder says who goes first. From the game master, it also closes the bidding. */
  "chase-order": define({
    minor: true,
    input: () => z.strictObject({ chase: id(), first: z.enum(ROLES) }),
    allows: when((chase, _, seat, campaign) => chase.phase === "order" && drives(seat, chase[chase.turn], campaign)),
    decide: ({ chase: which, first }, context) =>
      step(which, new Take(context), (chase) => {
        if (chase.phase !== "order" && chase.phase !== "bid") return notNow(chase);
        const told = [`The bid is ${easeText(lowestBid(chase))}, and ${sideName(chase[first])} goes first.`];
        return ok({ chase: { ...chase, phase: "move", turn: first }, told });
      }),
  }),

  /** With no `manoeuvre`, the app chooses. Anyone in the chase may ask that of a side which the app drives. */
  "chase-move": define({
    input: () =>
      z.strictObject({ ...ofSide(), manoeuvre: z.optional(z.enum([...MANOEUVRES, "hold"])), ...amendmentKeys() }),
    allows: when((chase, input, seat, campaign) => {
      const isNudge =
        chase[input.side].auto && !input.manoeuvre && ROLES.some((role) => rides(seat, chase[role], campaign));
      return isUnamended(input) && (isNudge || drives(seat, chase[input.side], campaign));
    }),
    ...AMENDABLE,
    decide(input, context) {
      const take = new Take(context, input);
      const { campaign } = context;
      return step(input.chase, take, (chase) => {
        const { side } = input;
        if (chase.phase !== "move" || chase.turn !== side) return notNow(chase);
        const manoeuvre = input.manoeuvre ?? appManoeuvre(chase, side, campaign) ?? "hold";
        if (manoeuvre === "hold") {
          if (mayHold(chase, side, campaign.pack)) return ok(held(chase, take));
          return refuse("must-move", `${sideName(chase[side])} must manoeuvre at the bid, or give up.`);
        }
        const obstacle = obstacleTo(manoeuvre, chase, side, campaign.pack);
        return obstacle ? refuse("not-open", `${obstacle}.`, ["manoeuvre"]) : ok(moved(chase, manoeuvre, take));
      });
    },
  }),

  "chase-tail": define({
    input: () => z.strictObject({ chase: id(), ...amendmentKeys() }),
    allows: when((chase, input, seat, campaign) => isUnamended(input) && drives(seat, chase.pursuer, campaign)),
    ...AMENDABLE,
    decide(input, context) {
      const take = new Take(context, input);
      return step(input.chase, take, (chase) => (chase.phase === "tail" ? ok(tailed(chase, take)) : notNow(chase)));
    },
  }),

  "chase-stop": define({
    input: () => z.strictObject(ofSide()),
    allows: when((chase, { side }, seat, campaign) => drives(seat, chase[side], campaign)),
    decide: ({ chase: which, side }, context) =>
      step(which, new Take(context), (chase) => {
        const start = { chase, told: [`${sideName(chase[side])} gives up.`] };
        return ok(and(start, ended(chase, side === "quarry" ? "caught" : "escaped")));
      }),
  }),
};
