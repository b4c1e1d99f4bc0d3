import type { Id } from "../character.ts";

/**
 * A fighter's place in the order. Each counts its own rounds, and only ending it moves that count on.
 * So nothing that happens to the list can give a turn twice or drop one.
 */
export interface Turn {
  readonly fighter: Id;
  /** Which of that fighter's turns in a round, from 0. */
  readonly nth: number;
  /** Higher goes first: Speed, or an Initiative point. */
  readonly point: number;
  /** The round in which it is next taken. */
  readonly round: number;
  /** The round in which it was first due. */
  readonly since: number;
  readonly acting?: true;
  /** The players take it to be under way. It is the one `acting`, unless a hidden fighter has the floor. */
  readonly shown?: true;
  /** Held back until the rest of its round is done. Lower comes up first. */
  readonly waiting?: number;
  /** Higher ended later. */
  readonly ended?: number;
}

export type Turns = readonly Turn[];

/** A test of a fighter, such as whether they can still act. */
export type Holds = (fighter: Id) => boolean;

/** The turns of those who can act, as they will come: the one under way, then the rest. */
export function upcoming(turns: Turns, able: Holds, underWay = turns.find(({ acting }) => acting)): Turn[] {
  return turns
    .filter((turn) => turn === underWay || able(turn.fighter))
    .sort(
      (a, b) =>
        Number(a !== underWay) - Number(b !== underWay) || a.round - b.round || (a.waiting ?? 0) - (b.waiting ?? 0),
    );
}

export function roundOf(turns: Turns, able: Holds): number {
  return upcoming(turns, able)[0]?.round ?? Math.max(1, ...turns.map(({ round }) => round));
}

/** Rises by one as each of a fighter's turns ends. Stuns and other spells of time are measured by it. */
export function clockOf(turns: Turns, fighter: Id): number {
  return turns.reduce((clock, turn) => (turn.fighter === fighter ? clock + turn.round : clock), 0);
}

function changed(turns: Turns, which: Turn | undefined, change: Partial<Turn>): Turn[] {
  return turns.map((turn) => (turn === which ? { ...turn, ...change } : turn));
}

function highest(turns: Turns, key: "waiting" | "ended"): number {
  return Math.max(0, ...turns.map((turn) => turn[key] ?? 0));
}

/** Gives the floor to one turn. A turn that it interrupts is still to be taken. */
export function begun(turns: Turns, which: Turn | undefined): Turn[] {
  return turns.map((turn) => {
    if (turn === which) return turn.acting ? turn : { ...turn, acting: true };
    return turn.acting ? { ...turn, acting: undefined } : turn;
  });
}

/** Marks one turn as `shown`, or none. */
export function shownAs(turns: Turns, which: Turn | undefined): Turn[] {
  return turns.map((turn) =>
    Boolean(turn.shown) === (turn === which) ? turn : { ...turn, shown: turn === which || undefined },
  );
}

const SET_ASIDE = { acting: undefined, shown: undefined };

export function ended(turns: Turns, turn: Turn): Turn[] {
  const change = { ...SET_ASIDE, round: turn.round + 1, waiting: undefined, ended: highest(turns, "ended") + 1 };
  return changed(turns, turn, change);
}

export function heldBack(turns: Turns, turn: Turn): Turn[] {
  return changed(turns, turn, { ...SET_ASIDE, waiting: highest(turns, "waiting") + 1 });
}

/** Rounds pass for those who are out, so that one who gets up again is owed no more than this round's turn. */
export function caughtUp(turns: Turns, able: Holds, round: number): Turn[] {
  return turns.map((turn) =>
    turn.round < round && !turn.acting && !turn.shown && !able(turn.fighter)
      ? { ...turn, round, waiting: undefined }
      : turn,
  );
}

/** Reopens the last turn taken by someone who can still act. Nothing, at the start of the fight. */
export function steppedBack(turns: Turns, able: Holds): Turn[] | undefined {
  const last = turns
    .filter((turn) => turn.round > turn.since && able(turn.fighter))
    .sort((a, b) => a.round - b.round || (a.ended ?? 0) - (b.ended ?? 0))
    .at(-1);
  if (!last) return undefined;
  const reopened = begun(turns, undefined).map((turn, place) => {
    if (turns[place] === last) return { ...turn, round: turn.round - 1, ended: undefined, acting: true as const };
    return able(turn.fighter) || turn.round < last.round
      ? turn
      : { ...turn, round: Math.max(turn.since, last.round - 1) };
  });
  return reopened;
}

/**
 * Puts a turn before the first that it outranks, and so after all its equals. A hidden fighter who has been moved up
 * the order has no say in where it falls among the others.
 */
export function placed(
  turns: Turns,
  turn: Turn,
  tieOf: (fighter: Id) => number,
  isHidden: Holds = () => false,
): Turn[] {
  const outranks = (other: Turn): boolean =>
    (turn.point - other.point || tieOf(turn.fighter) - tieOf(other.fighter)) > 0;
  const seen = turns.findIndex((other) => !isHidden(other.fighter) && outranks(other));
  const at = turns.slice(0, seen < 0 ? undefined : seen).findLastIndex((other) => !outranks(other)) + 1;
  return turns.toSpliced(at, 0, turn);
}

/** Moves a turn some places later, or earlier if below zero. */
export function moved(turns: Turns, turn: Turn, places: number): Turn[] {
  const from = turns.indexOf(turn);
  return turns.toSpliced(from, 1).toSpliced(Math.max(0, from + places), 0, turn);
}
