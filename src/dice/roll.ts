import {
  among,
  clamped,
  compounds,
  type Expression,
  keptRanks,
  type Notation,
  operate,
  type Pool,
  scoreOf,
} from "./expression.ts";
import type { Random } from "./random.ts";
import { DiceError, grouped, LIMITS } from "./refusal.ts";
import { rising } from "./rising.ts";

export interface Die {
  readonly sides: number;
  /** As it fell. A Fate die has three sides, and shows −1, 0 or 1. */
  readonly face: number;
  /** False if it was dropped or rerolled. */
  readonly kept: boolean;
  /** Which group of dice in the notation it belongs to, from 0. */
  readonly pool: number;
  /** What it counts as, when that is not its face. */
  readonly value?: number;
  readonly rerolled?: true;
  readonly exploded?: true;
  /** When successes are counted: 1 for a success, −1 for a failure. */
  readonly score?: number;
}

/** Plain JSON. */
export interface Rolled {
  readonly notation: string;
  readonly label: string;
  readonly total: number;
  /** Every die, in the order thrown. */
  readonly dice: readonly Die[];
}

/** Throws like dice together, and gives their faces, which run up from `first`. */
export type Hand = (sides: number, count: number, first: number) => readonly number[];

export function handOf(random: Random): Hand {
  return (sides, count, first) => {
    const faces = new Array<number>(count);
    for (let die = 0; die < count; die++) faces[die] = random(sides) + first - 1;
    return faces;
  };
}

type Thrown = { -readonly [Key in keyof Die]: Die[Key] };

/** One member of a pool: a die, with any that compounded onto it. */
interface Member {
  value: number;
  readonly die: Thrown;
  more: Thrown[] | undefined;
}

/** A throw that is owed to a reroll or an explosion. */
interface Owed {
  readonly onto?: Member | undefined;
  readonly isExtra?: boolean | undefined;
  readonly isReroll?: boolean;
}

interface Table {
  readonly notation: Notation;
  readonly hand: Hand;
  readonly dice: Thrown[];
  pools: number;
}

const FIRST_THROW: Owed = {};

export function rollNotation(notation: Notation, hand: Hand): Rolled {
  const table: Table = { notation, hand, dice: [], pools: 0 };
  const total = totalOf(notation.expression, table);
  return { notation: notation.text, label: notation.label, total, dice: table.dice };
}

function totalOf(expression: Expression, table: Table): number {
  switch (expression.kind) {
    case "constant":
      return expression.low;
    case "operation":
      return operate(expression.operator, totalOf(expression.left, table), totalOf(expression.right, table));
    case "pool":
      return isPlainSum(expression) ? throwSum(expression, table) : poolTotal(expression, throwPool(expression, table));
  }
}

function isPlainSum({ reroll, explode, keeps, successes, first, sides, least, most }: Pool): boolean {
  return !reroll && !explode && !keeps && !successes && least === first && most === first + sides - 1;
}

function throwSum(pool: Pool, table: Table): number {
  const index = table.pools++;
  let total = 0;
  for (const face of throwDice(pool, pool.count, table)) {
    table.dice.push({ sides: pool.sides, face, kept: true, pool: index });
    total += face;
  }
  return total;
}

function throwDice({ sides, first }: Pool, count: number, { dice, hand, notation }: Table): readonly number[] {
  if (dice.length + count <= LIMITS.dice) return count === 0 ? [] : hand(sides, count, first);
  const message = `The dice were still rolling at the limit of ${grouped(LIMITS.dice)}. Roll fewer.`;
  throw new DiceError("limit", message, notation.text);
}

/** Throws in rounds, as at a table: the whole pool, then all that it owes, and so on. */
function throwPool(pool: Pool, table: Table): Member[] {
  const { sides, first, reroll, explode } = pool;
  const index = table.pools++;
  const members: Member[] = [];
  let round: Owed[] | undefined;
  for (let count = pool.count; count > 0; count = round?.length ?? 0) {
    const faces = throwDice(pool, count, table);
    let next: Owed[] | undefined;
    for (let at = 0; at < count; at++) {
      const { onto, isExtra, isReroll } = round?.[at] ?? FIRST_THROW;
      const face = faces[at] ?? first;
      const die: Thrown = { sides, face, kept: true, pool: index };
      table.dice.push(die);
      if (reroll && !(reroll.once && isReroll) && among(reroll.faces, face)) {
        die.kept = false;
        die.rerolled = true;
        next ??= [];
        next.push({ onto, isExtra, isReroll: true });
        continue;
      }
      const value = clamped(pool, face) - (isExtra && explode?.style === "penetrate" ? 1 : 0);
      if (value !== face) die.value = value;
      const member = onto ?? { value, die, more: undefined };
      if (onto) {
        onto.value += value;
        onto.more ??= [];
        onto.more.push(die);
      } else members.push(member);
      if (explode && !(explode.style === "once" && isExtra) && among(explode.faces, face)) {
        die.exploded = true;
        next ??= [];
        next.push({ onto: compounds(pool) ? member : undefined, isExtra: true });
      }
    }
    round = next;
  }
  return members;
}

function poolTotal(pool: Pool, members: Member[]): number {
  const { from, to } = keptRanks(pool.keeps, members.length);
  let total = 0;
  let rank = 0;
  for (const { value, die, more } of pool.keeps ? rising(members) : members) {
    if (rank >= from && rank < to) {
      const score = scoreOf(pool, value);
      if (pool.successes && score !== 0) die.score = score;
      total += score;
    } else {
      die.kept = false;
      if (more) for (const extra of more) extra.kept = false;
    }
    rank++;
  }
  return total;
}
