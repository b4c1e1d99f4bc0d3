import * as z from "zod/mini";
import { entryOf } from "../../rules/names.ts";
import { type Checked, lazy, line, whole } from "../../rules/schema.ts";
import type { BondChoices } from "./choices.ts";
import { CHARACTERISTICS, WOUNDS } from "./terms.ts";

const change = () => whole(-1_000_000_000_000, 1_000_000_000_000);
const price = () => whole(0, 1_000_000_000);
const tally = () => z.record(line(), change());

/** What has been done for the present wound. */
const care = () =>
  z.strictObject({ firstAid: z.optional(z.boolean()), hospital: z.optional(price()), days: z.optional(price()) });

/** The budget and its spending as they stood when play began. */
const bill = () => z.optional(z.strictObject({ budget: change(), spent: change() }));

const loan = () => ({ item: line(), modifications: z.optional(z.array(line())) });

export const eventSchema = lazy(() =>
  z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("begin"), accepted: line(), bill: bill() }),
    /** Loans go back, uses are restored, and everything may be raised again. */
    z.strictObject({ type: z.literal("mission-ended"), outcome: line() }),
    z.strictObject({ type: z.literal("experience"), points: change(), reason: z.optional(line()) }),
    z.strictObject({ type: z.literal("skill"), name: line(), price: price() }),
    z.strictObject({ type: z.literal("characteristic"), name: z.enum(CHARACTERISTICS), price: price() }),
    z.strictObject({ type: z.literal("loan"), ...loan(), price: price() }),
    z.strictObject({ type: z.literal("use"), item: line() }),
    z.strictObject({ type: z.literal("rank"), rank: line() }),
    z.strictObject({ type: z.literal("fame"), points: change(), reason: line(500), price: z.optional(price()) }),
    /** A non-player character's are Survival Points. */
    z.strictObject({ type: z.literal("hero-points"), points: change() }),
    z.strictObject({ type: z.literal("wound"), wound: z.enum(WOUNDS), care: z.optional(care()) }),
    z.strictObject({ type: z.literal("scar"), text: line() }),
    z.strictObject({ type: z.literal("money"), amount: change() }),
    z.strictObject({ type: z.literal("gear"), name: line(), count: change() }),
    /** The GM moves a value `by` so much from what the rules give. Zero lifts the overrule. */
    z.strictObject({ type: z.literal("overrule"), what: line(), by: change(), reason: line() }),
  ]),
);

export type BondEvent = Checked<typeof eventSchema>;

/** Each figure is the change since creation. */
export const playSchema = lazy(() =>
  z.strictObject({
    accepted: z.optional(line()),
    bill: bill(),
    missions: price(),
    earned: change(),
    spent: price(),
    rank: z.optional(line()),
    /** Points and levels bought, by characteristic or skill. */
    gained: tally(),
    /** Since the last mission ended. */
    raised: z.array(line()),
    loans: z.array(z.strictObject(loan())),
    used: tally(),
    fame: change(),
    heroPoints: change(),
    wound: z.enum(WOUNDS),
    care: z.optional(care()),
    scars: z.array(line()),
    money: change(),
    gear: tally(),
    overrules: z.record(line(), z.strictObject({ by: change(), reason: line() })),
  }),
);

export type BondPlay = Checked<typeof playSchema>;

export const UNPLAYED: BondPlay = {
  missions: 0,
  earned: 0,
  spent: 0,
  gained: {},
  raised: [],
  loans: [],
  used: {},
  fame: 0,
  heroPoints: 0,
  wound: "none",
  scars: [],
  money: 0,
  gear: {},
  overrules: {},
};

export function apply(play: BondPlay, event: BondEvent): BondPlay {
  switch (event.type) {
    case "begin":
      return { ...play, accepted: event.accepted, ...(event.bill && { bill: event.bill }) };
    case "mission-ended":
      return { ...play, missions: play.missions + 1, raised: [], loans: [], used: {} };
    case "experience":
      return { ...play, earned: play.earned + event.points };
    case "skill":
    case "characteristic":
      return {
        ...play,
        spent: play.spent + event.price,
        gained: oneMore(play.gained, event.name),
        raised: [...play.raised, event.name],
      };
    case "loan": {
      const { type: _type, price, ...lent } = event;
      return { ...play, spent: play.spent + price, loans: [...play.loans, lent] };
    }
    case "use":
      return { ...play, used: oneMore(play.used, event.item) };
    case "rank":
      return { ...play, rank: event.rank };
    case "fame":
      return { ...play, fame: play.fame + event.points, spent: play.spent + (event.price ?? 0) };
    case "hero-points":
      return { ...play, heroPoints: play.heroPoints + event.points };
    case "wound": {
      const { care: _care, ...rest } = play;
      return { ...rest, wound: event.wound, ...(event.care && { care: event.care }) };
    }
    case "scar":
      return { ...play, scars: [...play.scars, event.text] };
    case "money":
      return { ...play, money: play.money + event.amount };
    case "gear": {
      const count = (entryOf(play.gear, event.name) ?? 0) + event.count;
      return { ...play, gear: withEntry(play.gear, event.name, count || undefined) };
    }
    case "overrule": {
      const { what, by, reason } = event;
      return { ...play, overrules: withEntry(play.overrules, what, by === 0 ? undefined : { by, reason }) };
    }
  }
}

function oneMore(counts: Record<string, number>, name: string): Record<string, number> {
  return { ...counts, [name]: (entryOf(counts, name) ?? 0) + 1 };
}

function withEntry<T>(entries: Record<string, T>, name: string, entry: T | undefined): Record<string, T> {
  const { [name]: _old, ...others } = entries;
  return entry === undefined ? others : { ...entries, [name]: entry };
}

/** An agent as the rules see one. */
export interface Agent {
  readonly choices: BondChoices;
  readonly play: BondPlay;
}
