import { gcd } from "../chance.ts";
import { clamped, compounds, keptRanks, type Pool, type Span, scoreOf } from "../expression.ts";
import { chanceToExplode, cutAt, type Stretch, sizeOf, stretchesOf } from "../faces.ts";
import { bitsOf, COST_LIMIT, type PoolPlan, type Priced, stepCost } from "./cost.ts";
import { addInto, type Counts, plusDie, type Run, runsOf, spanOfRuns, sumOfDice, weightOf } from "./counts.ts";
import { depthFor, explodingSum, explosionWeights } from "./explode.ts";
import { type Kind, keepOf } from "./keep.ts";

export function planPool(pool: Pool, allowance: number): PoolPlan {
  const { count, explode, keeps, successes } = pool;
  if (count === 0) return { low: 0, high: 0, base: 1n, power: 0, cost: 0, count: () => ({ low: 0, ways: [1n] }) };
  const stretches = stretchesOf(pool);
  const stays = valuesOf(pool, stretches, false);
  const bursts = valuesOf(pool, stretches, true);
  const base = weightOf(stays) + weightOf(bursts);
  if (!explode || bursts.length === 0) return settled(pool, stays, base, 1);
  if (explode.style === "once") {
    return keeps ? keptOnce(pool, stays, bursts, base) : summedOnce(pool, stays, bursts, base, allowance);
  }
  const chance = chanceToExplode(stretches);
  const shift = explode.style === "penetrate" ? 1 : 0;
  const extras = bursts.map(({ low, high, weight }) => ({ low: low - shift, high: high - shift, weight }));
  if (compounds(pool) && (keeps || successes)) {
    const chain = explodingSum(stays, extras, base, 1, depthFor(1, chance, count), pool);
    if (chain.cost > allowance) return { ...chain, cost: Number.POSITIVE_INFINITY };
    const cut = { depth: chain.power - 1, rest: pool };
    return { ...settled(pool, runsOf(chain.count()), base, chain.power), cut };
  }
  const depth = depthFor(count, chance, 1);
  if (!keeps) return explodingSum(scored(pool, stays), scored(pool, extras), base, count, depth, pool);
  const kindsOf = (explosions: number): Kind[] => [
    { die: stays, count },
    { die: bursts, count: explosions },
  ];
  const weights = (): bigint[] => explosionWeights(count, depth, base);
  return { ...mixture(pool, kindsOf, weights, depth, base), cut: { depth, rest: pool } };
}

/** What the faces that explode, or those that do not, count as. */
function valuesOf(pool: Pool, stretches: readonly Stretch[], exploding: boolean): Run[] {
  return stretches
    .filter(({ explodes }) => explodes === exploding)
    .map((stretch) => {
      const [low, high] = [clamped(pool, stretch.low), clamped(pool, stretch.high)];
      return { low, high, weight: BigInt(stretch.weight * (low === high ? sizeOf(stretch) : 1)) };
    });
}

/** What each value adds to the total. */
function scored(pool: Pool, die: readonly Run[]): readonly Run[] {
  const { successes, failures = successes } = pool;
  if (!successes || !failures) return die;
  const weights = new Map<number, bigint>();
  for (const run of die) {
    for (const part of cutAt(run, [successes, failures])) {
      const score = scoreOf(pool, part.low);
      weights.set(score, (weights.get(score) ?? 0n) + run.weight * BigInt(sizeOf(part)));
    }
  }
  return [...weights].map(([score, weight]) => ({ low: score, high: score, weight }));
}

/** Dice that bring no others into the pool. Each has a denominator of `base` to the power `each`. */
function settled(pool: Pool, die: readonly Run[], base: bigint, each: number): PoolPlan {
  const { count, keeps } = pool;
  if (!keeps) return plainSum(scored(pool, die), count, base, each);
  const power = count * each;
  const { cost, count: run } = keepOf(pool, [{ die, count }], bitsOf(base, power));
  const { low, high } = keptSpan(pool, die, count);
  return { low, high, base, power, cost, count: run };
}

function plainSum(given: readonly Run[], count: number, whole: bigint, each: number): PoolPlan {
  // Counting half the faces of a d100 is tossing a coin, with far smaller numbers.
  const shared = each === 1 ? given.reduce((divisor, { weight }) => gcd(divisor, weight), whole) : 1n;
  const die = given.map(({ low, high, weight }) => ({ low, high, weight: weight / shared }));
  const [base, power] = [whole / shared, count * each];
  const { low, high } = spanOfRuns(die);
  const steps = count === 1 ? 2 : die.length === 1 ? 3 : 4 * die.length + 2;
  const cost = (count * (high - low) + 1) * steps * stepCost(bitsOf(base, power), bitsOf(base, each));
  const sum = { die, count };
  return { low: count * low, high: count * high, base, power, cost, sum, count: () => sumOfDice(die, count) };
}

function summedOnce(
  pool: Pool,
  stays: readonly Run[],
  bursts: readonly Run[],
  base: bigint,
  allowance: number,
): PoolPlan {
  const any = scored(pool, [...stays, ...bursts]);
  if (sizeOf(spanOfRuns(any)) * any.length * 8 * stepCost(64) > allowance) {
    return { ...plainSum(any, 1, base, 1), cost: Number.POSITIVE_INFINITY };
  }
  const die = plusDie(sumOfDice(scored(pool, bursts), 1), any);
  if (stays.length > 0) addInto(die, sumOfDice(scored(pool, stays), 1), base);
  return plainSum(runsOf(die), pool.count, base, 2);
}

function keptOnce(pool: Pool, stays: readonly Run[], bursts: readonly Run[], base: bigint): PoolPlan {
  const { count } = pool;
  const kindsOf = (explosions: number): Kind[] => [
    { die: stays, count: count - explosions },
    { die: bursts, count: explosions },
    { die: [...stays, ...bursts], count: explosions },
  ];
  const weights = (): bigint[] => {
    let ways = base ** BigInt(count);
    return Array.from({ length: count + 1 }, (_, explosions) => {
      if (explosions > 0) ways = (ways * BigInt(count - explosions + 1)) / (BigInt(explosions) * base);
      return ways;
    });
  };
  return mixture(pool, kindsOf, weights, count, base);
}

/** Keeps from a pool that has grown: one case for each number of explosions, up to `most`. */
function mixture(
  pool: Pool,
  kindsOf: (explosions: number) => Kind[],
  weightsOf: () => bigint[],
  most: number,
  base: bigint,
): PoolPlan {
  const power = pool.count + most;
  const bits = bitsOf(base, power);
  const faces = kindsOf(0).flatMap(({ die }) => die);
  const span = spanOfRuns([keptSpan(pool, faces, pool.count), keptSpan(pool, faces, power)]);
  const cases = new Map<number, Priced>();
  let cost = 0;
  for (let explosions = 0; explosions <= most && cost <= COST_LIMIT; explosions++) {
    const kinds = kindsOf(explosions);
    if (kinds.some(({ die, count }) => count > 0 && die.length === 0)) continue;
    const part = keepOf(pool, kinds, bitsOf(base, pool.count + explosions));
    cases.set(explosions, part);
    cost += part.cost + sizeOf(span) * stepCost(bits / 2, bits / 2);
  }
  function count(): Counts {
    const total: Counts = { low: 0, ways: [] };
    const weights = weightsOf();
    for (const [explosions, part] of cases) addInto(total, part.count(), weights[explosions] ?? 0n);
    return total;
  }
  return { ...span, base, power, cost, count };
}

function keptSpan(pool: Pool, die: readonly Run[], size: number): Span {
  const { from, to } = keptRanks(pool.keeps, size);
  const { low, high } = spanOfRuns(scored(pool, die));
  return { low: low * (to - from), high: high * (to - from) };
}
