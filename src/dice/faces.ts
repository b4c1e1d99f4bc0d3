import { among, type Pool, type Span } from "./expression.ts";

/** Neighbouring faces that behave alike. Each comes up `weight` ways, once rerolls are done. */
export interface Stretch extends Span {
  readonly weight: number;
  readonly explodes: boolean;
}

/** Cuts a span wherever one of `cuts` begins or ends. A die may have a million faces, and has few such parts. */
export function cutAt({ low, high }: Span, cuts: readonly Span[]): Span[] {
  const parts: Span[] = [];
  for (let start = low, end = high; start <= high; start = end + 1, end = high) {
    for (const cut of cuts) {
      const edge = cut.low > start ? cut.low - 1 : cut.high;
      if (edge >= start && edge < end) end = edge;
    }
    parts.push({ low: start, high: end });
  }
  return parts;
}

export function sizeOf({ low, high }: Span): number {
  return high - low + 1;
}

export function waysOf(stretches: readonly Stretch[]): number {
  return stretches.reduce((ways, stretch) => ways + stretch.weight * sizeOf(stretch), 0);
}

function partsOf({ first, sides, reroll, explode, least, most }: Pool): Span[] {
  const cuts: Span[] = [{ low: least, high: most }];
  if (reroll) for (const faces of reroll.faces) cuts.push(faces);
  if (explode) for (const faces of explode.faces) cuts.push(faces);
  return cutAt({ low: first, high: first + sides - 1 }, cuts);
}

function rerolledFaces(pool: Pool, parts: readonly Span[]): number {
  return parts.reduce((faces, part) => faces + (among(pool.reroll?.faces, part.low) ? sizeOf(part) : 0), 0);
}

/** The faces that one die can settle on. */
export function stretchesOf(pool: Pool): Stretch[] {
  const { sides, reroll, explode } = pool;
  const parts = partsOf(pool);
  const second = reroll?.once ? rerolledFaces(pool, parts) : 0;
  const stretches = parts.map(({ low, high }) => {
    const first = among(reroll?.faces, low) ? 0 : reroll?.once ? sides : 1;
    return { low, high, weight: first + second, explodes: among(explode?.faces, low) };
  });
  return stretches.filter(({ weight }) => weight > 0);
}

export function chanceToExplode(stretches: readonly Stretch[]): number {
  return waysOf(stretches.filter(({ explodes }) => explodes)) / waysOf(stretches);
}

/** The step that no face escapes, if there is one. */
export function endlessStep(pool: Pool, stretches: readonly Stretch[]): "be rerolled" | "explode" | undefined {
  if (stretches.length === 0) return "be rerolled";
  return pool.explode?.style !== "once" && stretches.every(({ explodes }) => explodes) ? "explode" : undefined;
}

/** How many dice a pool throws, on average. */
export function throwsOf(pool: Pool, stretches: readonly Stretch[]): number {
  const { count, sides, reroll, explode } = pool;
  const rerolls = reroll ? rerolledFaces(pool, partsOf(pool)) / sides : 0;
  const explodes = chanceToExplode(stretches);
  const forEachDie = reroll?.once ? 1 + rerolls : 1 / (1 - rerolls);
  return count * forEachDie * (explode?.style === "once" ? 1 + explodes : 1 / (1 - explodes));
}
