import * as z from "zod/mini";
import type { Seat } from "../../../rules/campaign.ts";
import type { Id } from "../../../rules/character.ts";
import { findCharacter, ownCharacter, plays } from "../../../rules/command.ts";
import { findName } from "../../../rules/names.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { id, line, whole } from "../../../rules/schema.ts";
import { count, listed } from "../../../rules/words.ts";
import { define } from "../commands/define.ts";
import { withHeroPoints } from "../hero-points.ts";
import { amendmentKeys } from "../scenes/amendments.ts";
import { type BondCampaign, findActor, findScene, partOf } from "../scenes/cast.ts";
import { castAll, castingSchema } from "../scenes/casting.ts";
import { Take } from "../scenes/take.ts";
import { afterBet, betText, money, topStake } from "./betting.ts";
import { dealt, firstCards, playedOn, revealed } from "./deal.ts";
import { type Casino, LIMIT, MOST_GAMBLERS } from "./table.ts";

const WAITING = {
  deal: "The next hand has not been dealt.",
  bet: "The betting is not over.",
  reveal: "The bets are in.",
};

function tableAt(phase: Casino["phase"], campaign: BondCampaign, casino: Id): Result<Casino> {
  const table = findScene(campaign, "casino", casino);
  return table.ok && table.value.phase !== phase ? refuse("not-now", WAITING[table.value.phase]) : table;
}

function isSeated(input: { casino: Id; overrule?: object }, seat: Seat, campaign: BondCampaign): boolean {
  const table = findScene(campaign, "casino", input.casino);
  const isOwn = table.ok && table.value.gamblers.some(({ character }) => plays(seat, campaign, character));
  return isOwn && !input.overrule;
}

const rollKeys = () => z.strictObject({ casino: id(), overrule: amendmentKeys().overrule });

export const casinoCommands = {
  /** The table's id is the command's. With `auto`, the app bets for the non-player characters. */
  "casino-open": define({
    input: () =>
      z.strictObject({
        game: line(),
        ante: whole(1, LIMIT),
        gamblers: z.array(castingSchema()).check(z.minLength(2), z.maxLength(MOST_GAMBLERS)),
        auto: z.optional(z.boolean()),
        peek: z.optional(z.boolean()),
      }),
    decide({ ante, auto, peek = false, ...input }, context) {
      const game = findName(input.game, context.campaign.pack.casino.games, "game of cards", ["game"]);
      if (!game.ok) return game;
      const take = new Take(context);
      const people = castAll(take, input.gamblers, { skill: "Gambling", ordinaryName: true });
      if (!people.ok) return people;
      const gamblers = people.value.map((person) => ({
        ...partOf(person),
        auto: Boolean(auto && person.choices.npc),
        winnings: 0,
        stake: 0,
      }));
      const start = { id: context.id, kind: "casino", over: false, hands: 0, phase: "deal", turn: 0 } as const;
      const text = `${listed(gamblers.map(({ name }) => name))} sit down to ${game.value}.`;
      return take.close({ ...start, title: game.value, game: game.value, ante, peek, gamblers }, { text });
    },
  }),

  /** Hero Points for a gambler's next secret roll. They are spent when it is made, needed or not. */
  "casino-pledge": define({
    minor: true,
    input: () => z.strictObject({ casino: id(), character: id(), points: whole(0, 4) }),
    allows: ownCharacter,
    decide({ casino, character, points }, context) {
      const { campaign } = context;
      const table = findScene(campaign, "casino", casino);
      if (!table.ok) return table;
      const person = findCharacter(campaign, character);
      if (!person.ok) return person;
      const gambler = table.value.gamblers.find((seated) => seated.character === character);
      if (!gambler) return refuse("not-seated", "That character is not at this table.", ["character"]);
      const held = withHeroPoints(person.value, "failure", points, campaign.pack, true);
      if (!held.ok) return held;
      const gamblers = table.value.gamblers.map((seated) =>
        seated === gambler ? { ...seated, pledge: points } : seated,
      );
      const text = `${gambler.name} pledges ${count(points, campaign.pack.words.heroPoint)}.`;
      const outcome = new Take(context).close({ ...table.value, gamblers }, { text, quiet: true });
      return outcome.ok ? ok({ ...outcome.value, audience: person.value.seat ? [person.value.seat] : [] }) : outcome;
    },
  }),

  "casino-deal": define({
    minor: true,
    input: rollKeys,
    allows: isSeated,
    amendable: ["overrule"],
    decide(input, context) {
      const found = tableAt("deal", context.campaign, input.casino);
      if (!found.ok) return found;
      if (found.value.gamblers.filter(({ character }) => findActor(context.campaign, character).ok).length < 2) {
        return refuse("too-few", "A hand needs two gamblers who are fit to play.");
      }
      const take = new Take(context, input);
      const cards = dealt(found.value, take);
      const { table, told } = playedOn(cards, take);
      const deal = `${table.game}, hand ${table.hands}: each stakes ${money(table.ante)}.`;
      const secret = [deal, `First cards: ${firstCards(cards, take)}.`, ...told].join(" ");
      return take.close(table, { text: [deal, ...told].join(" "), secret });
    },
  }),

  /** Naming the gambler keeps two taps at once from making two bets. */
  "casino-bet": define({
    minor: true,
    input: () =>
      z.strictObject({ casino: id(), character: id(), bet: z.union([z.enum(["call", "fold"]), whole(1, LIMIT)]) }),
    allows: ownCharacter,
    decide({ casino, character, bet }, context) {
      const found = tableAt("bet", context.campaign, casino);
      if (!found.ok) return found;
      const next = found.value.gamblers[found.value.turn];
      if (next?.character !== character) return refuse("not-their-turn", `It is for ${next?.name} to bet.`);
      if (typeof bet === "number" && topStake(found.value) + bet > LIMIT) {
        return refuse("over-limit", `The house limit is ${money(LIMIT)} on a hand.`, ["bet"]);
      }
      const take = new Take(context);
      const { table, told } = playedOn(afterBet(found.value, bet), take);
      return take.close(table, { text: [betText(found.value, bet), ...told].join(" ") });
    },
  }),

  "casino-reveal": define({
    minor: true,
    input: rollKeys,
    allows: isSeated,
    amendable: ["overrule"],
    decide(input, context) {
      const found = tableAt("reveal", context.campaign, input.casino);
      if (!found.ok) return found;
      const take = new Take(context, input);
      const { table, told } = revealed(found.value, take);
      return take.close(table, { text: told.join(" ") });
    },
  }),

  /** A hand that is not finished is void, and costs nobody anything. */
  "casino-close": define({
    input: () => z.strictObject({ casino: id() }),
    decide({ casino }, context) {
      const found = findScene(context.campaign, "casino", casino);
      if (!found.ok) return found;
      const { gamblers, game, phase } = found.value;
      const sums = gamblers.map(({ name, winnings }) =>
        winnings === 0 ? `${name} is even` : `${name} ${winnings > 0 ? "wins" : "loses"} ${money(Math.abs(winnings))}`,
      );
      const text = `${game} is over${phase === "deal" ? "" : ", and the last hand is void"}: ${listed(sums)}.`;
      return new Take(context).close({ ...found.value, over: true }, { text });
    },
  }),
};
