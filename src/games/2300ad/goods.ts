import type { AdPack } from "./pack.ts";

export type Weapon = AdPack["weapons"]["list"][string];
export type Armour = AdPack["armour"]["list"][string];

/** Something in a pack that can be bought. */
export interface Good {
  readonly aliases?: readonly string[];
  readonly kg: number;
  readonly price: number;
  readonly weapon?: Weapon;
  readonly armour?: Armour;
}

const made = new WeakMap<AdPack, Readonly<Record<string, Good>>>();

/** Weapons, armour and gear as one catalogue. */
export function goodsOf(pack: AdPack): Readonly<Record<string, Good>> {
  const goods =
    made.get(pack) ??
    Object.fromEntries([
      ...Object.entries(pack.weapons.list).map(([name, weapon]) => [name, { ...weapon, weapon }]),
      ...Object.entries(pack.armour.list).map(([name, armour]) => [name, { ...armour, armour }]),
      ...Object.entries(pack.gear.list),
    ]);
  made.set(pack, goods);
  return goods;
}
