import type { Random } from "../dice/random.ts";

/** One item at random, from a list that is not empty. */
export function drawOne<T>(items: readonly T[], random: Random): T {
  const item = items.length > 0 ? items[random(items.length) - 1] : undefined;
  if (item === undefined) throw new Error("There is nothing to draw from.");
  return item;
}

/** One item at random, as likely as its whole weight says. Nothing, if no item has any weight. */
export function drawWeighted<T>(items: readonly T[], weightOf: (item: T) => number, random: Random): T | undefined {
  const weights = items.map(weightOf);
  const total = weights.reduce((all, weight) => all + weight, 0);
  let left = total > 0 ? random(total) : 1;
  return items.find((_, index) => {
    left -= weights[index] ?? 0;
    return left <= 0;
  });
}

/** Up to `wanted` different items at random. */
export function drawSome<T>(items: readonly T[], wanted: number, random: Random): T[] {
  const left = [...items];
  const drawn: T[] = [];
  while (drawn.length < wanted && left.length > 0) drawn.push(...left.splice(random(left.length) - 1, 1));
  return drawn;
}
