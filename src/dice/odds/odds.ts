import type { Notation } from "../expression.ts";
import type { Random } from "../random.ts";
import { DiceError } from "../refusal.ts";
import { handOf, rollNotation } from "../roll.ts";
import { COST_LIMIT, printCost } from "./cost.ts";
import { Distribution } from "./distribution.ts";
import { planOf } from "./plan.ts";

const SAMPLE = { most: 100_000, throws: 10_000_000 };

/** Refuses, before it starts, what would take too long to count and to print. */
export function exactOdds(notation: Notation): Distribution {
  const { text, start, end } = notation;
  const plan = planOf(notation);
  if (plan.cost + plan.size * printCost(plan.bits) > COST_LIMIT) {
    const message = "The exact odds of that would take more than about 2 seconds. A sample can estimate them.";
    throw new DiceError("too-costly", message, text, start, end);
  }
  return new Distribution(plan.count(), plan);
}

/** An estimate, from as many rolls as take about a second. */
export function sampledOdds(notation: Notation, random: Random): Distribution {
  const effort = (notation.throws + notation.text.length) * (notation.pools.some(({ pool }) => pool.keeps) ? 4 : 1);
  const sampled = Math.min(SAMPLE.most, Number((SAMPLE.throws / effort).toPrecision(1)));
  const hand = handOf(random);
  const found = new Map<number, number>();
  for (let rolled = 0; rolled < sampled; rolled++) {
    const { total } = rollNotation(notation, hand);
    found.set(total, (found.get(total) ?? 0) + 1);
  }
  const totals = [...found.keys()].sort((a, b) => a - b);
  const ways = totals.map((total) => BigInt(found.get(total) ?? 0));
  return new Distribution({ totals, ways, outOf: BigInt(sampled) }, { sampled });
}
