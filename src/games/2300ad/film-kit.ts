import { entryOf } from "../../rules/names.ts";
import { goodsOf } from "./goods.ts";
import type { AdPack } from "./pack.ts";

/**
 * One weapon and a communicator. The weapon is the one `wished` for, or else a gun that they are good with.
 * It is one that they can pay for, and if possible carry.
 */
export function filmKit(
  levelOf: (skill: string) => number | undefined,
  carryKg: number,
  pack: AdPack,
  wished?: string,
): string[] {
  const kit: string[] = [];
  let [money, kg] = [pack.money.start, carryKg];
  for (const name of pack.filmKit.gear) {
    const good = entryOf(goodsOf(pack), name);
    if (!good || good.price > money) continue;
    kit.push(name);
    money -= good.price;
    kg -= good.kg;
  }
  let [weapon, most] = ["", Number.NEGATIVE_INFINITY];
  for (const [name, { skill, price, range, kg: weight }] of Object.entries(pack.weapons.list)) {
    const level = levelOf(skill);
    const isApt = level !== undefined;
    const merit = (weight <= kg ? 1000 : 0) + (isApt && name === wished ? 500 : 0) + (range ? 100 : 0) + (level ?? -1);
    if (price <= money && merit > most) [weapon, most] = [name, merit];
  }
  return weapon === "" ? kit : [weapon, ...kit];
}
