import type { Chance } from "../../dice/chance.ts";
import { exactOdds } from "../../dice/odds/odds.ts";
import { parse } from "../../dice/parse.ts";
import { CHARACTERISTICS } from "./characteristics.ts";
import type { AdPack } from "./pack.ts";

/** What rolling is worth beside the points: the mean total of all seven, and the chance of reaching the budget. */
export function rollingOdds({ rolling, pointBuy }: AdPack): { mean: number; reaches: Chance } {
  const totals = exactOdds(parse(`${rolling.dice * CHARACTERISTICS.length}d${rolling.sides}`));
  return { mean: totals.mean, reaches: totals.atLeast(pointBuy.points) };
}
