import type { Campaign, Seat } from "../campaign.ts";
import type { Id } from "../character.ts";
import { type Context, type Outcome, plays } from "../command.ts";
import type { Kit } from "../kit.ts";
import { ok, type Result, refuse } from "../problem.ts";
import { type Bout, openBout } from "./bout.ts";
import type { Combat, Combatant, Style } from "./combat.ts";
import type { Turn } from "./turns.ts";

/** What a rule has to say. Its events come from the bout. */
export type Told<K extends Kit> = Omit<Outcome<K>, "events">;

export type Deed<Input, K extends Kit, S extends Style> = (
  input: Input,
  bout: Bout<K, S>,
  context: Context<K>,
) => Result<Told<K>>;

/** Gives `inBout(rule)`, the `decide` of a command that happens in its `fight`, or in none if that is left out. */
export function deedsOf<K extends Kit, S extends Style>(combat: Combat<K, S>) {
  return <Input extends { readonly fight?: Id }>(rule: Deed<Input, K, S>) =>
    (input: Input, context: Context<K>): Result<Outcome<K>> => {
      const bout = openBout(combat, context.campaign, input.fight);
      if (!bout.ok) return bout;
      const told = rule(input, bout.value, context);
      return told.ok ? ok({ ...told.value, ...bout.value.close() }) : told;
    };
}

/** `allows` for a command that acts for `fighter`. */
export function ownFighter(input: { readonly fighter?: Id }, seat: Seat, campaign: Campaign): boolean {
  return input.fighter !== undefined && plays(seat, campaign, input.fighter);
}

/** The turn under way, if it is that fighter's. Naming them keeps two taps at once from ending two turns. */
export function turnOf<K extends Kit, S extends Style>(bout: Bout<K, S>, seat: Seat, fighter?: Id): Result<Turn> {
  const [turn] = bout.upcomingFor(seat);
  if (!turn) return refuse("nobody-standing", "Nobody is left to act.");
  if (fighter === undefined || turn.fighter === fighter) return ok(turn);
  return refuse("not-their-turn", `It is the turn of ${bout.combatants.get(turn.fighter)?.name}.`);
}

/** Someone who is to act. A player must wait for their turn, and the game master need not. */
export function actorIn<K extends Kit, S extends Style>(bout: Bout<K, S>, id: Id, seat: Seat): Result<Combatant<K, S>> {
  const who = bout.find(id, seat);
  if (!who.ok || !bout.fight || seat.role === "gm") return who;
  const turn = turnOf(bout, seat, id);
  return turn.ok ? who : turn;
}

export interface Duel<K extends Kit, S extends Style> {
  readonly attacker: Combatant<K, S>;
  readonly target: Combatant<K, S>;
}

export function duelIn<K extends Kit, S extends Style>(
  bout: Bout<K, S>,
  { fighter, target: victim }: { readonly fighter: Id; readonly target: Id },
  seat: Seat,
): Result<Duel<K, S>> {
  const attacker = actorIn(bout, fighter, seat);
  if (!attacker.ok) return attacker;
  const target = bout.find(victim, seat);
  if (!target.ok) return target;
  if (fighter === victim) return refuse("own-target", `${target.value.name} needs another target.`, ["target"]);
  if (target.value.hidden && !attacker.value.hidden) {
    return refuse("hidden-target", `${target.value.name} is hidden. Reveal them first.`, ["target"]);
  }
  return ok({ attacker: attacker.value, target: target.value });
}

/** One account of a deed. */
export interface Account<K extends Kit> {
  readonly text: string;
  readonly report?: K["report"];
}

/** The table hears the `open` account, if there is one, and the game master the whole of it. */
export function toldAs<K extends Kit>(whole: Account<K>, open: Account<K> | false | undefined): Result<Told<K>> {
  return ok(open ? { ...open, secret: whole, audience: "table" } : { ...whole, audience: [] });
}

/** A player may put more points on a result, and never take any back, as they have seen what those bought. */
export function isRaised(key: string, input: object, before: object | undefined): boolean {
  return !before || Number(Reflect.get(input, key) ?? 0) > Number(Reflect.get(before, key) ?? 0);
}
