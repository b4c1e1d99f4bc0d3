import type { Random } from "../../../dice/random.ts";
import type { BondPack } from "../pack.ts";
import { reaches, sinksTo } from "../scenes/judge.ts";
import { bestOf } from "./hands.ts";
import { type Casino, type Gambler, LIMIT } from "./table.ts";

/** To `call` with nothing owing is to check. A number raises the stake by that much. */
export type Bet = "call" | "fold" | number;

export function money(amount: number): string {
  return `${amount < 0 ? "−" : ""}${String(Math.abs(amount)).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}

export function potOf({ gamblers }: Casino): number {
  return gamblers.reduce((pot, { stake }) => pot + stake, 0);
}

export function topStake({ gamblers }: Casino): number {
  return Math.max(...gamblers.map(({ stake }) => stake));
}

/** What it costs the gambler whose turn it is to stay in. */
export function owing(table: Casino): number {
  return topStake(table) - (table.gamblers[table.turn]?.stake ?? 0);
}

export function stillIn({ gamblers }: Casino): Gambler[] {
  return gamblers.filter(({ folded }) => !folded);
}

/** Gives the turn to the next gambler with something to say, counting from that place, or else ends the betting. */
export function nextToBet(table: Casino, from: number): Casino {
  const { gamblers } = table;
  const places = gamblers.map((_, step) => (from + step) % gamblers.length);
  const turn = places.find((place) => !gamblers[place]?.folded && !gamblers[place]?.spoken);
  return turn === undefined || stillIn(table).length < 2 ? { ...table, phase: "reveal" } : { ...table, turn };
}

export function betText(table: Casino, bet: Bet): string {
  const name = table.gamblers[table.turn]?.name;
  if (bet === "fold") return `${name} folds.`;
  if (bet === "call") return owing(table) > 0 ? `${name} calls ${money(owing(table))}.` : `${name} checks.`;
  return `${name} raises to ${money(topStake(table) + bet)}.`;
}

export function afterBet(table: Casino, bet: Bet): Casino {
  const top = topStake(table);
  const gamblers = table.gamblers.map((gambler, place): Gambler => {
    if (place !== table.turn) return typeof bet === "number" ? { ...gambler, spoken: false } : gambler;
    if (bet === "fold") return { ...gambler, folded: true };
    return { ...gambler, spoken: true, ...(bet === "call" ? { stake: top } : { stake: top + bet, raised: true }) };
  });
  return nextToBet({ ...table, gamblers }, table.turn + 1);
}

/** What the app bets, from its own first roll alone. */
export function appBet(table: Casino, { first = "failure", raised }: Gambler, pack: BondPack, random: Random): Bet {
  const { raisesAt, bluffPercent, foldsAt, foldOverPercent } = pack.appGambler;
  const raise = Math.min(Math.ceil(potOf(table) / 2), LIMIT - topStake(table));
  if (!raised && raise > 0 && (reaches(first, raisesAt) || random(100) <= bluffPercent)) return raise;
  const isDear = owing(table) * 100 > potOf(table) * foldOverPercent;
  return !raised && isDear && sinksTo(first, foldsAt) ? "fold" : "call";
}

/** Pays the pot to the best hands, or to the one gambler left. Odd chips go to the earliest places. */
export function paidOut(table: Casino): Casino {
  const best = bestOf(stillIn(table).map(({ hand }) => hand));
  const winners = stillIn(table).filter(({ hand }) => hand === best);
  const pot = potOf(table);
  const gamblers = table.gamblers.map((gambler): Gambler => {
    const place = winners.indexOf(gambler);
    const share = place < 0 ? 0 : Math.floor(pot / winners.length) + (place < pot % winners.length ? 1 : 0);
    const won = share - gambler.stake;
    return { ...gambler, won, winnings: gambler.winnings + won };
  });
  return { ...table, gamblers, phase: "deal" };
}
