import * as z from "zod/mini";
import { ownCharacter } from "../../../rules/command.ts";
import { entryOf, findName, matchName } from "../../../rules/names.ts";
import { type Failure, ok, type Result, refuse, unreadable } from "../../../rules/problem.ts";
import { defined } from "../../../rules/reading.ts";
import { id, line, whole } from "../../../rules/schema.ts";
import { type Item, itemText, salePrice } from "../gear.ts";
import { goodsOf } from "../goods.ts";
import { moneyText } from "../options.ts";
import { inKg, MOST_MONEY } from "../pack/figures.ts";
import { PLACES } from "../play.ts";
import type { AdSheet } from "../sheet.ts";
import { define, inPlay } from "./acting.ts";

const MOST_ITEMS = 500;

function trade() {
  const item = z.string().check(z.trim(), z.minLength(1), z.maxLength(200));
  return { character: id(), item, count: z.optional(whole(1, 10_000)), price: z.optional(whole(0, MOST_MONEY)) };
}

function owned(typed: string, { items }: AdSheet): Result<Item> {
  const found = findName(
    typed,
    items.map(({ name }) => name),
    "item in this kit called",
    ["item"],
  );
  const item = items.find(({ name }) => name === typed) ?? items.find(({ name }) => found.ok && name === found.value);
  if (item) return ok(item);
  return found.ok ? unreadable("unknown-name", "That item is gone.", ["item"]) : found;
}

function tooDear(cost: number, { money, currency }: AdSheet): Failure | undefined {
  if (cost <= 0 || cost <= money.value) return undefined;
  return refuse(
    "too-little-money",
    `That costs ${moneyText(cost, currency)}, and there is ${moneyText(money.value, currency)} to spend.`,
  );
}

export const gearCommands = {
  /** A catalogue item, or with `kg` one of the player's own. `price` is for one; only the Director changes a catalogue's. */
  buy: define({
    input: () => z.strictObject({ ...trade(), kg: z.optional(inKg()) }),
    allows: (input, seat, campaign) =>
      ownCharacter(input, seat, campaign) &&
      (matchName(input.item, goodsOf(campaign.pack)) === undefined || (input.price ?? input.kg) === undefined),
    decide: ({ character, item: typed, count = 1, price, kg }, { campaign }) =>
      inPlay(campaign, character, ({ sheet }) => {
        const goods = goodsOf(campaign.pack);
        const [listed, had] = [findName(typed, goods, "item", ["item"]), owned(typed, sheet)];
        if (!listed.ok && !had.ok && kg === undefined) return listed;
        if (!had.ok && sheet.items.length >= MOST_ITEMS)
          return refuse("too-long", `A kit holds ${MOST_ITEMS} kinds of item at most.`);
        const item = listed.ok ? listed.value : had.ok ? had.value.name : typed;
        const cost = count * (price ?? entryOf(goods, item)?.price ?? 0);
        const what = itemText({ name: item, count });
        const text = cost === 0 ? `gained ${what}` : `bought ${what} for ${moneyText(cost, sheet.currency)}`;
        return (
          tooDear(cost, sheet) ?? ok({ text, events: [defined({ type: "traded", item, count, money: 0 - cost, kg })] })
        );
      }),
  }),

  /** At a `price` of 0 the item is given away, lost or used up. */
  sell: define({
    input: () => z.strictObject(trade()),
    allows: (input, seat, campaign) => !input.price && ownCharacter(input, seat, campaign),
    decide: ({ character, item: typed, count = 1, price }, { campaign }) =>
      inPlay(campaign, character, ({ sheet }) => {
        const found = owned(typed, sheet);
        if (!found.ok) return found;
        const { name: item, count: has } = found.value;
        if (count > has) return refuse("too-few", `They have ${has} of that, not ${count}.`, ["count"]);
        const money = count * (price ?? salePrice(found.value, campaign.pack));
        const what = itemText({ name: item, count });
        const text = money === 0 ? `parted with ${what}` : `sold ${what} for ${moneyText(money, sheet.currency)}`;
        return ok({
          text,
          events: [{ type: "traded", item, count: -count, money, ...(count === has && { last: true }) }],
        });
      }),
  }),

  /** Wears, carries or stows all of one item. */
  place: define({
    input: () => z.strictObject({ character: id(), item: line(), place: z.enum(PLACES) }),
    allows: ownCharacter,
    decide: ({ character, item: typed, place }, { campaign }) =>
      inPlay(campaign, character, ({ sheet }) => {
        const found = owned(typed, sheet);
        if (!found.ok) return found;
        const { name: item, place: was } = found.value;
        if (was === place) return refuse("no-change", `${item} is ${place} already.`);
        const verb = { worn: "put on", stowed: "stowed", carried: was === "worn" ? "took off" : "picked up" }[place];
        return ok({ text: `${verb} ${item}`, events: [{ type: "placed", item, place }] });
      }),
  }),

  /** Money in, or below zero out. A player may only pay. */
  money: define({
    input: () =>
      z.strictObject({ character: id(), amount: whole(-MOST_MONEY, MOST_MONEY), reason: z.optional(line()) }),
    allows: (input, seat, campaign) => input.amount < 0 && ownCharacter(input, seat, campaign),
    decide: ({ character, amount, reason }, { campaign }) =>
      inPlay(campaign, character, ({ sheet }) => {
        if (amount === 0) return unreadable("no-change", "Give a sum other than 0.", ["amount"]);
        const text = `${amount < 0 ? "paid" : "received"} ${moneyText(Math.abs(amount), sheet.currency)}${reason ? `: ${reason}` : ""}`;
        return (
          tooDear(-amount, sheet) ??
          ok({ text, events: [defined({ type: "paid", money: amount, reason: reason || undefined })] })
        );
      }),
  }),
};
