import { compounds, keptRanks, type Pool } from "./expression.ts";
import { endlessStep, stretchesOf, throwsOf } from "./faces.ts";
import { type Draft, readModifiers } from "./parse-modifiers.ts";
import { grouped, LIMITS } from "./refusal.ts";
import type { Scanner } from "./scanner.ts";

/** Reads from the `d` to the last modifier. `start` is where the count began. */
export function readPool(scanner: Scanner, count: number, start: number): Pool {
  scanner.at++;
  scanner.next();
  const isFate = scanner.take("f");
  const sides = isFate ? 3 : readSides(scanner);
  const first = isFate ? -1 : 1;
  const pool: Draft = {
    kind: "pool",
    count,
    sides,
    first,
    reroll: undefined,
    explode: undefined,
    least: first,
    most: first + sides - 1,
    keeps: undefined,
    successes: undefined,
    failures: undefined,
    throws: count,
    low: 0,
    high: 0,
  };
  readModifiers(scanner, pool, start);
  if (pool.reroll || pool.explode) pool.throws = finiteThrows(scanner, pool, start);
  bound(pool);
  return pool;
}

function readSides(scanner: Scanner): number {
  if (scanner.take("%")) return 100;
  const start = scanner.at;
  const sides = scanner.number();
  if (sides === undefined) return scanner.refuse("notation", "The sides must follow the d, as in d6, d% or dF.");
  // Percentile dice are marked 00.
  if (sides === 0 && scanner.at - start === 2) return 100;
  if (sides === 0) scanner.refuse("notation", "A die needs at least one side. Try d10, or d100.", start);
  if (sides > LIMITS.sides) {
    scanner.refuse("limit", `That is too many sides. The limit is ${grouped(LIMITS.sides)}.`, start);
  }
  return sides;
}

function finiteThrows(scanner: Scanner, pool: Pool, start: number): number {
  const stretches = stretchesOf(pool);
  const step = endlessStep(pool, stretches);
  if (!step) return throwsOf(pool, stretches);
  scanner.refuse("endless", `Every face would ${step}, so the roll would never end. Leave some face out.`, start);
}

/** Sets a span that holds every total, up to the limit on dice. */
function bound(pool: Draft): void {
  const { count, explode, keeps, successes } = pool;
  const isChain = compounds(pool);
  const most = !explode || isChain ? count : explode.style === "once" ? 2 * count : LIMITS.dice;
  const fewestKept = keeps ? keptCount(pool, count) : count;
  const mostKept = keeps ? keptCount(pool, most) : most;
  let low = successes ? (pool.failures ? -1 : 0) : pool.least;
  let high = successes ? 1 : pool.most;
  const extra = isChain && !successes ? LIMITS.dice : 0;
  const further = explode?.style === "penetrate" ? low - 1 : low;
  low = low * (low < 0 ? mostKept : fewestKept) + Math.min(0, further) * extra;
  high = high * (high > 0 ? mostKept : fewestKept) + Math.max(0, high) * extra;
  pool.low = low + 0;
  pool.high = high + 0;
}

function keptCount({ keeps }: Pool, size: number): number {
  const { from, to } = keptRanks(keeps, size);
  return to - from;
}
