import * as z from "zod/mini";
import type { Setpiece } from "../../../rules/campaign.ts";
import { plays } from "../../../rules/command.ts";
import type { SetpieceRule } from "../../../rules/game.ts";
import { defined } from "../../../rules/reading.ts";
import { type Checked, id, lazy, line, whole } from "../../../rules/schema.ts";
import type { BondKit } from "../kit.ts";
import { quality } from "../pack/figures.ts";
import { partKeys } from "../scenes/cast.ts";
import { HANDS } from "./rules.ts";

export const MOST_GAMBLERS = 8;

/** The most that one gambler can put on one hand. */
export const LIMIT = 1_000_000_000;

const gamblerSchema = lazy(() =>
  z.strictObject({
    ...partKeys(),
    /** The app bets for them. */
    auto: z.optional(z.boolean()),
    /** At this table, over the hands that are finished. */
    winnings: z.int(),
    /** Hero Points for their next roll. */
    pledge: z.optional(whole(0, 4)),
    /** The rest is of the latest hand. */
    stake: whole(0, LIMIT),
    folded: z.optional(z.boolean()),
    raised: z.optional(z.boolean()),
    /** They have had their say since the last raise. */
    spoken: z.optional(z.boolean()),
    first: z.optional(quality()),
    /** The first roll earns a Hero Point, if it comes to be shown. */
    earns: z.optional(z.boolean()),
    hand: z.optional(z.literal(HANDS)),
    won: z.optional(z.int()),
  }),
);

export const casinoSchema = lazy(() =>
  z.strictObject({
    id: id(),
    kind: z.literal("casino"),
    title: line(),
    over: z.boolean(),
    game: line(),
    ante: whole(1, LIMIT),
    /** Each player sees the first roll of their own character. */
    peek: z.optional(z.boolean()),
    /** How many have been dealt. */
    hands: z.int(),
    phase: z.enum(["deal", "bet", "reveal"]),
    /** The place of the gambler who is to bet. */
    turn: whole(0, MOST_GAMBLERS),
    gamblers: z.array(gamblerSchema()),
  }),
);

export type Gambler = Checked<typeof gamblerSchema>;
export type Casino = Checked<typeof casinoSchema>;

const isCasino = (setpiece: Setpiece): setpiece is Casino => setpiece.kind === "casino";

export const casinoRule: SetpieceRule<BondKit> = {
  schema: casinoSchema,
  view(setpiece, campaign, seat): Casino | undefined {
    if (setpiece.kind !== "casino") return undefined;
    const { id, kind, title, over, game, ante, peek, hands, phase, turn } = setpiece;
    const gamblers = setpiece.gamblers.map((gambler): Gambler => {
      // `hand` is set only by the reveal.
      const { character, name, winnings, stake, folded, spoken, hand, won } = gambler;
      const own = plays(seat, campaign, character) && {
        pledge: gambler.pledge,
        first: peek ? gambler.first : undefined,
      };
      return defined({ character, name, winnings, stake, folded, spoken, hand, won, ...own });
    });
    return defined({ id, kind, title, over, game, ante, peek, hands, phase, turn, gamblers });
  },
  waitsOn: (seen) => (isCasino(seen) && seen.phase === "bet" ? seen.gamblers[seen.turn]?.character : undefined),
};
