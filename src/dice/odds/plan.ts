import {
  type Expression,
  type Notation,
  type Operation,
  type Operator,
  operate,
  type Pool,
  type Span,
  spanOf,
} from "../expression.ts";
import { sizeOf } from "../faces.ts";
import { bitsOf, PLANNING_LIMIT, type PoolPlan, stepCost } from "./cost.ts";
import { addInto, type Counts, plusDie, spanOfRuns, weightOf, zeros } from "./counts.ts";
import { planPool } from "./pool.ts";

/** The ways to make each total that can come up, in rising order. */
export interface Tally {
  readonly totals: readonly number[];
  readonly ways: readonly bigint[];
  readonly outOf: bigint;
}

/** An expression's odds, priced before any is counted. Its span holds the totals that will be. */
export interface Plan extends Span, Pick<PoolPlan, "cost" | "cut" | "sum"> {
  /** At most this many different totals. */
  readonly size: number;
  readonly bits: number;
  /** Every prime of the denominator divides this. */
  readonly base: bigint;
  count(): Tally;
}

export function planOf({ expression, pools }: Notation): Plan {
  return partPlan(expression, PLANNING_LIMIT / pools.length);
}

function partPlan(expression: Expression, allowance: number): Plan {
  switch (expression.kind) {
    case "constant": {
      const { low, high } = expression;
      return {
        low,
        high,
        size: 1,
        bits: 0,
        base: 1n,
        cost: 0,
        count: () => ({ totals: [low], ways: [1n], outOf: 1n }),
      };
    }
    case "pool":
      return poolPlan(expression, allowance);
    case "operation":
      return operationPlan(expression, allowance);
  }
}

function poolPlan(pool: Pool, allowance: number): Plan {
  const plan = planPool(pool, allowance);
  const { low, high, base, power, cost, cut, sum } = plan;
  const count = (): Tally => tallyOf(plan.count(), base ** BigInt(power));
  return { low, high, size: sizeOf(plan), bits: bitsOf(base, power), base, cost, cut, sum, count };
}

function operationPlan(operation: Operation, allowance: number): Plan {
  const { operator } = operation;
  const [left, right] = [partPlan(operation.left, allowance), partPlan(operation.right, allowance)];
  const span = spanOf(operator, left, right);
  const size = Math.min(sizeOf(span), left.size * right.size);
  const bits = left.bits + right.bits;
  const pairs = left.size * right.size * stepCost(left.bits, right.bits);
  const methods = [
    operator === "max" || operator === "min"
      ? {
          cost: (left.size + right.size) * (stepCost(left.bits, right.bits) + 500),
          count: () => extreme(operator, left.count(), right.count()),
        }
      : { cost: pairs * 1.5 + size * 500, count: () => pairwise(operator, left.count(), right.count()) },
  ];
  if (operator === "+" || operator === "-") {
    const sign = operator === "+" ? 1 : -1;
    const cost = right.size * sizeOf(left) * stepCost(left.bits, right.bits) + sizeOf(span) * 100;
    methods.push({ cost, count: () => shifted(left.count(), right.count(), sign) });
    const { sum } = right;
    if (sum && !right.cut) {
      const steps = sum.count * (2 * sum.die.length + 1) * sizeOf(span);
      methods.push({ cost: steps * stepCost(bits), count: () => dieByDie(left.count(), sum, sign) });
    }
  }
  const { cost, count } = methods.reduce((best, method) => (method.cost < best.cost ? method : best));
  const base = left.base % right.base === 0n ? left.base : left.base * right.base;
  return { ...span, size, bits, base, cost: cost + left.cost + right.cost, cut: cutOf(operation, left, right), count };
}

function cutOf({ operator, left, right }: Operation, { cut: first }: Plan, { cut: second }: Plan): Plan["cut"] {
  const rests = [first && spanOf(operator, first.rest, right), second && spanOf(operator, left, second.rest)];
  if (!first && !second) return undefined;
  const depth = Math.min(...[first, second].flatMap((cut) => cut?.depth ?? []));
  return { depth, rest: spanOfRuns(rests.filter((rest) => rest !== undefined)) };
}

function pairwise(operator: Operator, left: Tally, right: Tally): Tally {
  const found = new Map<number, bigint>();
  left.totals.forEach((first, at) => {
    const ways = left.ways[at] ?? 0n;
    right.totals.forEach((second, other) => {
      const total = operate(operator, first, second);
      found.set(total, (found.get(total) ?? 0n) + ways * (right.ways[other] ?? 0n));
    });
  });
  const totals = Array.from(Float64Array.from(found.keys()).sort());
  return { totals, ways: totals.map((total) => found.get(total) ?? 0n), outOf: left.outOf * right.outOf };
}

/** The higher of two is at most a total only when both are, so running sums stand in for every pair. */
function extreme(operator: "max" | "min", left: Tally, right: Tally): Tally {
  const waysIn = ({ totals, ways }: Tally) => new Map(totals.map((total, at) => [total, ways[at] ?? 0n]));
  const [first, second] = [waysIn(left), waysIn(right)];
  const rising = Float64Array.from(new Set([...left.totals, ...right.totals])).sort();
  const [totals, ways]: [number[], bigint[]] = [[], []];
  let [ofFirst, ofSecond, ofBoth] = [0n, 0n, 0n];
  for (const total of operator === "max" ? rising : rising.reverse()) {
    ofFirst += first.get(total) ?? 0n;
    ofSecond += second.get(total) ?? 0n;
    const more = ofFirst * ofSecond - ofBoth;
    if (more === 0n) continue;
    ofBoth += more;
    totals.push(total);
    ways.push(more);
  }
  if (operator === "min") for (const list of [totals, ways]) list.reverse();
  return { totals, ways, outOf: left.outOf * right.outOf };
}

function shifted(left: Tally, right: Tally, sign: number): Tally {
  const counts = countsOf(left);
  const lowest = sign * (right.totals.at(sign > 0 ? 0 : -1) ?? 0);
  const sum: Counts = { low: counts.low + lowest, ways: [0n] };
  for (const [at, total] of right.totals.entries()) addInto(sum, counts, right.ways[at] ?? 0n, sign * total);
  return tallyOf(sum, left.outOf * right.outOf);
}

function dieByDie(left: Tally, { die, count }: NonNullable<Plan["sum"]>, sign: number): Tally {
  const signed = sign > 0 ? die : die.map(({ low, high, weight }) => ({ low: -high, high: -low, weight }));
  let counts = countsOf(left);
  for (let added = 0; added < count; added++) counts = plusDie(counts, signed);
  return tallyOf(counts, left.outOf * weightOf(die) ** BigInt(count));
}

function countsOf({ totals, ways }: Tally): Counts {
  const low = totals[0] ?? 0;
  const counts = { low, ways: zeros((totals.at(-1) ?? 0) - low + 1) };
  for (const [at, total] of totals.entries()) counts.ways[total - low] = ways[at] ?? 0n;
  return counts;
}

function tallyOf(counts: Counts, outOf: bigint): Tally {
  const totals: number[] = [];
  const ways: bigint[] = [];
  let total = counts.low + 0;
  for (const each of counts.ways) {
    if (each !== 0n) {
      totals.push(total);
      ways.push(each);
    }
    total++;
  }
  return { totals, ways, outOf };
}
