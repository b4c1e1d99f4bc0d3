import { gearItem } from "../../rules/common-keys.ts";
import { type Explained, explain, sum } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import type { AdChoices } from "./choices.ts";
import { type Armour, goodsOf, type Weapon } from "./goods.ts";
import { grams } from "./pack/figures.ts";
import type { AdPack } from "./pack.ts";
import type { AdPlay, Place } from "./play.ts";

/** All that a hero owns under one name. */
export interface Item {
  readonly name: string;
  readonly count: number;
  /** Of them all. */
  readonly grams: number;
  readonly place: Place;
  /** The catalogue's, for one. An item of the player's own has none. */
  readonly price?: number;
  readonly weapon?: Weapon;
  readonly armour?: Armour;
}

export function itemsOf(choices: AdChoices, play: AdPlay, pack: AdPack): Item[] {
  const goods = goodsOf(pack);
  const items = new Map<string, Item>();
  function add(name: string, count: number, kg: number | undefined, place: Place | undefined): void {
    const [good, had] = [entryOf(goods, name), items.get(name)];
    const each = had && (kg === undefined || count < 0) ? had.grams / had.count : grams(kg ?? good?.kg ?? 0);
    items.set(name, {
      name,
      count: (had?.count ?? 0) + count,
      grams: Math.round((had?.grams ?? 0) + each * count),
      place: place ?? had?.place ?? (good?.armour ? "worn" : "carried"),
      price: good?.price,
      weapon: good?.weapon,
      armour: good?.armour,
    });
  }
  for (const { name, count = 1, kg, worn } of choices.gear.map(gearItem)) {
    const isWorn = items.get(name)?.place === "worn" || (worn ?? entryOf(goods, name)?.armour !== undefined);
    add(name, count, kg, isWorn ? "worn" : "carried");
  }
  for (const [name, { count, kg, place }] of Object.entries(play.gear)) add(name, count, kg, place);
  return [...items.values()].filter(({ count }) => count > 0);
}

export function itemText({ name, count }: { readonly name: string; readonly count: number }): string {
  return count === 1 ? name : `${name} × ${count}`;
}

/** In kilograms. */
export function loadOf(items: readonly Item[], pack: AdPack): Explained {
  const borne = items.filter(({ place }) => place !== "stowed");
  const steps = borne.map((item) => ({ label: itemText(item), figure: item.grams / 1000 }));
  return explain(borne.reduce((total, item) => total + item.grams, 0) / 1000, pack.load, steps);
}

/** Today's starting money and prices, which the start of play fixes for good. */
export function purseOf(choices: AdChoices, pack: AdPack): NonNullable<AdPlay["purse"]> {
  const priced = choices.gear.map(gearItem).map(({ name }) => [name, entryOf(goodsOf(pack), name)?.price ?? 0]);
  return { start: pack.money.start, prices: Object.fromEntries(priced) };
}

export function moneyOf(choices: AdChoices, play: AdPlay, pack: AdPack): Explained {
  const today = purseOf(choices, pack);
  const { start, prices } = play.purse ?? today;
  const bought = choices.gear.map(gearItem).map(({ name, count = 1 }) => ({
    label: itemText({ name, count }),
    figure: -count * (entryOf(prices, name) ?? entryOf(today.prices, name) ?? 0),
  }));
  return sum(pack.money, [
    { label: "Starting money", figure: start },
    ...bought,
    { label: "In play", figure: play.money },
  ]);
}

/** What one fetches second-hand. */
export function salePrice({ price = 0 }: Item, pack: AdPack): number {
  return Math.floor((price * pack.selling.percent) / 100);
}
