import { entryOf } from "../../../rules/names.ts";
import { defined } from "../../../rules/reading.ts";
import { listed } from "../../../rules/words.ts";
import { earnedBy, heroPoints } from "../hero-points.ts";
import { qualityName } from "../quality.ts";
import { isOut, type Person } from "../scenes/cast.ts";
import type { Take } from "../scenes/take.ts";
import type { Quality } from "../terms.ts";
import { afterBet, appBet, betText, money, nextToBet, paidOut, potOf, stillIn } from "./betting.ts";
import { finalHand, gamblingTask, handName } from "./hands.ts";
import type { Casino, Gambler } from "./table.ts";

/** A table, and the sentences that tell how it came to stand so. */
export interface Dealt {
  readonly table: Casino;
  readonly told: readonly string[];
}

function personOf({ character }: Gambler, take: Take): Person | undefined {
  return entryOf(take.campaign.characters, character);
}

/** A secret roll. A pledge of points that have since been spent elsewhere shrinks to what is left. */
function roll(person: Person, { pledge = 0 }: Gambler, label: string, revealed: boolean, take: Take): Quality {
  const { pack } = take.campaign;
  const pledged = Math.min(pledge, heroPoints(person, pack).value);
  return take.judge(person, { secret: { pledged, revealed } })("action", gamblingTask(person, label, pack));
}

/** Everyone who is fit to play antes and makes the first roll. The lead moves round with each hand. */
export function dealt(table: Casino, take: Take): Casino {
  const gamblers = table.gamblers.map((gambler): Gambler => {
    const { character, name, auto, winnings } = gambler;
    const seated = defined({ character, name, auto, winnings });
    const person = personOf(gambler, take);
    if (!person || isOut(person)) return { ...seated, stake: 0, folded: true };
    const first = roll(person, gambler, "First card", false, take);
    const earns = earnedBy(person, "Gambling", take.onTheDice, take.campaign.pack).length > 0;
    return { ...seated, stake: table.ante, first, earns };
  });
  return nextToBet({ ...table, gamblers, hands: table.hands + 1, phase: "bet" }, table.hands);
}

export function firstCards({ gamblers }: Casino, take: Take): string {
  const { pack } = take.campaign;
  return gamblers.flatMap(({ name, first }) => (first ? `${name} ${qualityName(first, pack)}` : [])).join(", ");
}

/** Lets the app bet until it is a person's turn, and pays a gambler whom nobody has called. */
export function playedOn(start: Casino, take: Take): Dealt {
  const told: string[] = [];
  let table = start;
  for (let next = table.gamblers[table.turn]; table.phase === "bet" && next?.auto; next = table.gamblers[table.turn]) {
    const bet = appBet(table, next, take.campaign.pack, take.context.random);
    told.push(betText(table, bet));
    table = afterBet(table, bet);
  }
  if (stillIn(table).length > 1) return { table, told };
  const paid = settled(table, take);
  return { table: paid.table, told: [...told, ...paid.told] };
}

/** The second rolls, the hands shown, and the pot paid. */
export function revealed(table: Casino, take: Take): Dealt {
  const { pack } = take.campaign;
  const gamblers = table.gamblers.map((gambler): Gambler => {
    const person = personOf(gambler, take);
    if (gambler.folded) return gambler;
    if (!person) return { ...gambler, hand: "failure" };
    const { pledge: _pledge, ...rest } = gambler;
    const draw = (): Quality => roll(person, gambler, "Second card", true, take);
    const hand = finalHand(table.game, gambler.first ?? "failure", draw, pack);
    if (gambler.earns) take.play(person, [{ type: "hero-points", points: 1 }]);
    return { ...rest, hand };
  });
  const shown = gamblers.flatMap(({ name, hand }) => (hand ? `${name} ${handName(hand, pack)}` : []));
  const paid = settled({ ...table, gamblers }, take);
  return { table: paid.table, told: [`Cards on the table: ${shown.join(", ")}.`, ...paid.told] };
}

function settled(table: Casino, take: Take): Dealt {
  const paid = paidOut(table);
  for (const gambler of paid.gamblers) {
    const person = personOf(gambler, take);
    if (person && gambler.won) take.play(person, [{ type: "money", amount: gambler.won }]);
  }
  const winners = paid.gamblers.filter(({ won = 0, stake }) => won + stake > 0).map(({ name }) => name);
  const verb = winners.length > 1 ? "share" : "takes";
  return { table: paid, told: [`${listed(winners)} ${verb} the pot of ${money(potOf(table))}.`] };
}
