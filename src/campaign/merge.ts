import type { Campaign, ThingKey } from "../rules/campaign.ts";
import type { Patch } from "../rules/data.ts";
import { valueAt } from "../rules/data.ts";
import type { Path } from "../rules/problem.ts";
import { differenceIn } from "./things.ts";

/** What `theirs` changed of `base`, ready to apply to `ours`. Nothing, if both changed one value or one list. */
export function changesBeside(
  things: readonly ThingKey[],
  base: Campaign,
  ours: Campaign,
  theirs: Campaign,
): Patch[] | undefined {
  const patches = differenceIn(things, base, theirs);
  const taken = differenceIn(things, base, ours).map(({ path }) => wholeList(base, path));
  const clash = patches.some(({ path }) => taken.some((other) => overlap(wholeList(base, path), other)));
  return clash ? undefined : patches;
}

/** A place in a list means something else once the list has changed, so a list is one value here. */
function wholeList(data: unknown, path: Path): Path {
  const end = path.findIndex((_, depth) => Array.isArray(valueAt(data, path.slice(0, depth))));
  return end < 0 ? path : path.slice(0, end);
}

function overlap(first: Path, second: Path): boolean {
  return first.every((step, depth) => depth >= second.length || step === second[depth]);
}
