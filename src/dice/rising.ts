import { LIMITS } from "./refusal.ts";

const HANDFUL = 24;

/** Dice in rising order, with equal ones as they were. Sorting by a comparison would be most of a roll's time. */
export function rising<Die extends { readonly value: number }>(dice: Die[]): Die[] {
  return dice.length > HANDFUL ? byKeys(dice) : byInsertion(dice);
}

function byInsertion<Die extends { readonly value: number }>(dice: Die[]): Die[] {
  let placed = 0;
  for (const die of dice) {
    let at = placed++;
    for (; at > 0; at--) {
      const before = dice[at - 1];
      if (!before || before.value <= die.value) break;
      dice[at] = before;
    }
    dice[at] = die;
  }
  return dice;
}

/** Each key holds a die's value and its place, so that plain numbers are sorted. */
function byKeys<Die extends { readonly value: number }>(dice: readonly Die[]): Die[] {
  const keys = new Float64Array(dice.length);
  let place = 0;
  for (const { value } of dice) keys[place] = value * LIMITS.dice + place++;
  const sorted: Die[] = [];
  for (const key of keys.sort()) {
    const die = dice[key - Math.floor(key / LIMITS.dice) * LIMITS.dice];
    if (die) sorted.push(die);
  }
  return sorted;
}
