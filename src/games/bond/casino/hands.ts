import { entryOf } from "../../../rules/names.ts";
import { type Odds, oddsOf } from "../../../rules/odds.ts";
import type { BondPack } from "../pack.ts";
import type { Agent } from "../play.ts";
import { forQuality, improved, qualityName } from "../quality.ts";
import { type Task, taskOf } from "../task.ts";
import type { Quality } from "../terms.ts";
import { HANDS, type Hand } from "./rules.ts";

export function gamblingTask(gambler: Agent, label: string, pack: BondPack): Task {
  return taskOf(gambler, "Gambling", { label }, pack);
}

/** The hand that a first roll leads to. `draw` makes the second roll, if there is need of one. */
export function finalHand(game: string, first: Quality, draw: () => Quality, pack: BondPack): Hand {
  const hands = entryOf(pack.casino.games, game)?.hands;
  const row = hands ? forQuality(hands, first) : (["failure"] as const);
  return row.length === 1 ? row[0] : forQuality(row, draw());
}

/** What a gambler knows of their own hand. */
interface Known {
  readonly isDealt: boolean;
  readonly first?: Quality;
  /** Hero Points on the next roll. */
  readonly pledge: number;
}

/** The odds of each hand, from the deal or from a first roll that is known. */
export function handOdds(game: string, task: Task, { isDealt, first, pledge }: Known, pack: BondPack): Odds<Hand> {
  return oddsOf((ask) => {
    const card = (points: number): Quality => improved(ask(task.roll), points);
    return finalHand(game, isDealt ? (first ?? card(0)) : card(pledge), () => card(isDealt ? pledge : 0), pack);
  });
}

export function bestOf(hands: readonly (Hand | undefined)[]): Hand | undefined {
  return HANDS.find((hand) => hands.includes(hand));
}

export function handName(hand: Hand, pack: BondPack): string {
  return hand === "natural" ? "Natural" : hand === "failure" ? "Bust" : qualityName(hand, pack);
}
