import * as z from "zod/mini";
import { patched } from "../../rules/data.ts";
import { entryOf } from "../../rules/names.ts";
import { defined } from "../../rules/reading.ts";
import { type Checked, lazy, line, whole } from "../../rules/schema.ts";
import { inKg } from "./pack/figures.ts";

export const PLACES = ["worn", "carried", "stowed"] as const;

export type Place = (typeof PLACES)[number];

const care = () => z.strictObject({ firstAid: z.optional(z.literal(true)), days: z.optional(whole(0, 100_000)) });
const purse = () => z.strictObject({ start: z.int(), prices: z.record(line(), z.int()) });
const overrule = () => ({ by: z.number().check(z.minimum(-1e6), z.maximum(1e6)), reason: line() });

export const playSchema = lazy(() =>
  z.strictObject({
    accepted: z.optional(line()),
    /** The starting money, and the price of each item owned, on the day that play began. */
    purse: z.optional(purse()),
    earned: z.int(),
    spent: z.int(),
    /** Bought with experience. */
    levels: z.record(line(), z.int()),
    languages: z.array(line()),
    /** Gained, less paid, since play began. */
    money: z.int(),
    /** How each item differs from what the choices hold. */
    gear: z.record(
      line(),
      z.strictObject({ count: z.int(), kg: z.optional(inKg()), place: z.optional(z.enum(PLACES)) }),
    ),
    /** The Director's changes, by the value's path in the sheet's JSON. */
    overrules: z.record(line(), z.strictObject(overrule())),
    shock: z.int(),
    stun: z.int(),
    /** The treatment that the present wounds have had. */
    care: z.optional(care()),
  }),
);

export const eventSchema = lazy(() => {
  const event = <Type extends string, Keys extends z.core.$ZodLooseShape>(type: Type, keys: Keys) =>
    z.strictObject({ type: z.literal(type), ...keys });
  const [points, money] = [whole(-1e6, 1e6), whole(-1e14, 1e14)];
  return z.discriminatedUnion("type", [
    event("began", { accepted: line(), purse: purse() }),
    event("earned", { points, reason: z.optional(line(500)) }),
    event("raised", { skill: line(), points }),
    event("spoke", { language: line(), instead: z.optional(line()) }),
    /** `money` and `count` are changes: buying has less of the one and more of the other. `last`: none is left. */
    event("traded", { item: line(), count: points, money, kg: z.optional(inKg()), last: z.optional(z.literal(true)) }),
    event("paid", { money, reason: z.optional(line()) }),
    event("placed", { item: line(), place: z.enum(PLACES) }),
    event("overruled", { value: line(), ...overrule() }),
    event("restored", { value: line() }),
    /** Sets Shock, Stun and care outright. */
    event("harmed", { shock: whole(0, 100_000), stun: whole(0, 100_000), care: z.optional(care()) }),
  ]);
});

export type AdPlay = Checked<typeof playSchema>;
export type AdEvent = Checked<typeof eventSchema>;

export const UNPLAYED: AdPlay = {
  earned: 0,
  spent: 0,
  levels: {},
  languages: [],
  money: 0,
  gear: {},
  overrules: {},
  shock: 0,
  stun: 0,
};

export function apply(play: AdPlay, event: AdEvent): AdPlay {
  switch (event.type) {
    case "began":
      return { ...play, accepted: event.accepted, purse: event.purse };
    case "earned":
      return { ...play, earned: play.earned + event.points };
    case "raised": {
      const levels = { ...play.levels, [event.skill]: (entryOf(play.levels, event.skill) ?? 0) + 1 };
      return { ...play, spent: play.spent + event.points, levels };
    }
    case "spoke":
      return { ...play, languages: [...play.languages.filter((known) => known !== event.instead), event.language] };
    case "traded": {
      const was = entryOf(play.gear, event.item);
      const count = (was?.count ?? 0) + event.count;
      const kept = defined({ count, kg: event.kg ?? was?.kg, place: was?.place });
      const gone = count === 0 ? undefined : { count };
      const value = event.last ? gone : kept;
      return patched({ ...play, money: play.money + event.money }, [{ path: ["gear", event.item], value }]);
    }
    case "paid":
      return { ...play, money: play.money + event.money };
    case "placed": {
      const item = { count: 0, ...entryOf(play.gear, event.item), place: event.place };
      return { ...play, gear: { ...play.gear, [event.item]: item } };
    }
    case "overruled":
      return { ...play, overrules: { ...play.overrules, [event.value]: { by: event.by, reason: event.reason } } };
    case "restored":
      return patched(play, [{ path: ["overrules", event.value] }]);
    case "harmed":
      return defined({ ...play, shock: event.shock, stun: event.stun, care: event.care });
  }
}
