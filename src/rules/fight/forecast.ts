import type { Random } from "../../dice/random.ts";
import type { Kit } from "../kit.ts";
import { askAtRandom } from "../roll.ts";
import { count } from "../words.ts";
import { type Combat, type Conditions, DEAD, STANDING, type Style } from "./combat.ts";
import type { Sides } from "./fight.ts";

export const FORECAST_FIGHTS = 10_000;
/** A fight that is still going after this many rounds is a draw. */
export const STALEMATE = 30;

/** Shares of the fights played, from 0 to 1. */
export interface Forecast {
  readonly fights: number;
  readonly win: number;
  readonly loss: number;
  readonly draw: number;
  /** With 95% confidence, the true chance of a win is no further than this from `win`. */
  readonly margin: number;
  /** Half the fights were over by `median`, and nine in ten by `most`. */
  readonly rounds: { readonly mean: number; readonly median: number; readonly most: number };
  /** `out` includes `killed`. */
  readonly party: readonly { readonly name: string; readonly out: number; readonly killed: number }[];
  readonly tactics: readonly string[];
}

export interface Matchup<K extends Kit, S extends Style> extends Conditions, Sides<K, S> {
  readonly pack: K["pack"];
  readonly stalemate?: number;
}

/** Plays some more fights, and reports on all so far. A page calls it in small slices. */
export type Forecaster = (fights: number) => Forecast;

export function forecaster<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
  matchup: Matchup<K, S>,
  random: Random,
): Forecaster {
  const { party, opponents, pack, stalemate = STALEMATE } = matchup;
  const everyone = [...party, ...opponents];
  const rehearsal = combat.rehearse(everyone, pack, matchup);
  const ask = askAtRandom(random);
  const tieDie = combat.tieDie?.(pack);
  const turns = everyone.flatMap((who, fighter) => {
    const { points, tie } = combat.pace(who, pack);
    return points.map((point) => ({ fighter, point, tie, die: 0 }));
  });
  const places = everyone.map((_, fighter) => fighter);
  /** Nobody gets up again, so those who fall are dropped from these as they are met. */
  let [partyLeft, opponentsLeft]: [number[], number[]] = [[], []];
  const lengths = new Float64Array(stalemate + 1);
  const heroes = party.map(({ name }) => ({ name, out: 0, killed: 0 }));
  const ends = { win: 0, loss: 0, draw: 0 };

  const isStanding = (fighter: number): boolean => rehearsal.fate(fighter) === STANDING;

  function foe(fighter: number): number {
    const left = fighter < party.length ? opponentsLeft : partyLeft;
    while (left.length > 0) {
      const at = random(left.length) - 1;
      const picked = left[at] ?? -1;
      if (isStanding(picked)) return picked;
      left[at] = left.at(-1) ?? -1;
      left.pop();
    }
    return -1;
  }

  function playOne(): void {
    rehearsal.reset();
    [partyLeft, opponentsLeft] = [places.slice(0, party.length), places.slice(party.length)];
    // A die that is thrown again while it ties favours nobody, which one long number does as well.
    if (tieDie) for (const turn of turns) turn.die = random(2 ** 30);
    turns.sort((a, b) => b.point - a.point || b.tie - a.tie || b.die - a.die || a.fighter - b.fighter);
    let round = 0;
    while (round < stalemate && partyLeft.some(isStanding) && opponentsLeft.some(isStanding)) {
      round++;
      for (const { fighter } of turns) if (isStanding(fighter)) rehearsal.act(fighter, foe, ask);
    }
    const [isPartyUp, isFoeUp] = [partyLeft.some(isStanding), opponentsLeft.some(isStanding)];
    ends[isPartyUp === isFoeUp ? "draw" : isPartyUp ? "win" : "loss"]++;
    lengths[round] = (lengths[round] ?? 0) + 1;
    for (const [fighter, hero] of heroes.entries()) {
      const fate = rehearsal.fate(fighter);
      if (fate !== STANDING) hero.out++;
      if (fate === DEAD) hero.killed++;
    }
  }

  const tactics = [
    ...combat.tactics(matchup),
    `A fight still going after ${stalemate} ${combat.words.round.toLowerCase()}s is a draw.`,
  ];
  return (more) => {
    for (let left = more; left > 0; left--) playOne();
    const fights = ends.win + ends.loss + ends.draw;
    const mean = lengths.reduce((total, times, round) => total + times * round, 0) / fights;
    return {
      fights,
      win: ends.win / fights,
      loss: ends.loss / fights,
      draw: ends.draw / fights,
      margin: marginOf(ends.win, fights),
      rounds: { mean, median: overBy(lengths, fights / 2), most: overBy(lengths, fights * 0.9) },
      party: heroes.map(({ name, out, killed }) => ({ name, out: out / fights, killed: killed / fights })),
      tactics,
    };
  };
}

function overBy(lengths: Float64Array, wanted: number): number {
  let over = 0;
  return lengths.findIndex((times) => {
    over += times;
    return over >= wanted;
  });
}

/** The far end of Wilson's 95% interval, which stays above zero even when every fight went one way. */
function marginOf(wins: number, fights: number): number {
  const [share, z] = [wins / fights, 1.96];
  const pull = (z * z) / fights;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (z * Math.sqrt((share * (1 - share)) / fights + pull / (4 * fights))) / (1 + pull);
  return Math.abs(centre - share) + half;
}

/** A sampled share for people. One that was never seen is not shown as impossible. */
export function sampledPercent(share: number): string {
  const percent = Math.round(share * 100);
  return percent === 0 ? "<1%" : percent === 100 ? ">99%" : `${percent}%`;
}

/** `round` is the game's word for one. */
export function lengthText({ rounds: { median, most } }: Forecast, round: string): string {
  return `Half the fights are over within ${count(median, round.toLowerCase())}, and nine in ten within ${most}.`;
}

export function marginText({ fights, margin }: Forecast): string {
  return `${fights.toLocaleString("en")} fights, good to ±${(Math.ceil(margin * 1000) / 10).toFixed(1)} points.`;
}
