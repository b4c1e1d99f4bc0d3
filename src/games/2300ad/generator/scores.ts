import type { Random } from "../../../dice/random.ts";
import { drawWeighted } from "../../../rules/draw.ts";
import { limitsOf, totalLevels } from "../budgets.ts";
import { byCharacteristic, CHARACTERISTICS, type Characteristic } from "../characteristics.ts";
import type { AdChoices } from "../choices.ts";
import type { AdPack } from "../pack.ts";

export type Scores = Record<Characteristic, number>;

/** The Education that the background levels already placed call for. */
function educationNeeded(choices: AdChoices, pack: AdPack): number {
  return Math.min(
    limitsOf(choices.method, pack).most,
    totalLevels(choices.background) * pack.background.educationPerLevel,
  );
}

/** Rolls those not yet rolled, in order. */
export function rollScores(choices: AdChoices, pack: AdPack, random: Random): Scores {
  const { dice, sides } = pack.rolling;
  return byCharacteristic((name) => {
    const chosen = choices.characteristics[name];
    if (chosen !== undefined) return chosen;
    let total = 0;
    for (let die = 0; die < dice; die++) total += random(sides);
    return name === "education" ? Math.max(total, educationNeeded(choices, pack)) : total;
  });
}

/** Spends every point, on characteristics not yet set while they have room. None that was set is lowered. */
export function shareScores(choices: AdChoices, best: readonly Characteristic[], pack: AdPack, random: Random): Scores {
  const { least, most } = pack.characteristics;
  const { points } = pack.pointBuy;
  const scores = byCharacteristic((name) => choices.characteristics[name] ?? least);
  let left = points - totalLevels(scores);
  function raise(name: Characteristic, to: number): void {
    const step = Math.max(0, Math.min(left, Math.min(to, most) - scores[name]));
    scores[name] += step;
    left -= step;
  }
  raise("education", educationNeeded(choices, pack));
  for (const name of CHARACTERISTICS) raise(name, least);

  // Nobody is hopeless at anything, the concept's strengths stand out, and chance has the rest.
  const open = CHARACTERISTICS.filter((name) => choices.characteristics[name] === undefined);
  const average = points / CHARACTERISTICS.length;
  const floor = Math.floor(Math.min(average * 0.7, least + left / Math.max(1, open.length)));
  for (const name of open) raise(name, floor);
  for (const [rank, name] of best.entries()) if (open.includes(name)) raise(name, Math.round(average) + 2 - rank);
  for (const names of [open, CHARACTERISTICS]) {
    while (left > 0) {
      const name = drawWeighted(names, (name) => Math.max(0, most - scores[name]), random);
      if (!name) break;
      raise(name, scores[name] + 1);
    }
  }
  return scores;
}
