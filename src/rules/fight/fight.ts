import * as z from "zod/mini";
import type { Campaign, Setpiece, Things } from "../campaign.ts";
import { type Id, nameOf, type Persona } from "../character.ts";
import type { Kit } from "../kit.ts";
import { entryOf } from "../names.ts";
import { id, line, type Schema, whole } from "../schema.ts";
import { type Combat, type Combatant, SIDES, type Side, type Style } from "./combat.ts";
import { clockOf, type Turns } from "./turns.ts";

export const MOST_FIGHTERS = 100;

export interface Fighter<Extra = Persona, Stance = object> {
  readonly side: Side;
  readonly hidden?: true;
  /** A generated opponent, who lives in this fight alone. Without it, the fighter's id is a character's. */
  readonly extra?: Extra;
  /** Higher wins a tie. It comes from the die that they threw. */
  readonly tie?: number;
  readonly stance: Stance;
}

export interface Fight<Extra = Persona, Stance = object> extends Setpiece {
  readonly kind: "fight";
  /** In the order that they joined. */
  readonly fighters: Things<Fighter<Extra, Stance>>;
  /** In the order that they come each round. */
  readonly turns: Turns;
}

export type FightOf<K extends Kit, S extends Style> = Fight<Persona<K>, S["stance"]>;

export function fightSchema<K extends Kit, S extends Style>(combat: Combat<K, S>): Schema<FightOf<K, S>> {
  const flag = z.optional(z.literal(true));
  const fighter = z.strictObject({
    side: z.enum(SIDES),
    hidden: flag,
    extra: z.optional(combat.extraSchema()),
    tie: z.optional(z.int()),
    stance: combat.stanceSchema(),
  });
  const turn = z.strictObject({
    fighter: id(),
    nth: whole(0, 9),
    point: z.int(),
    round: z.int(),
    since: z.int(),
    acting: flag,
    shown: flag,
    waiting: z.optional(z.int()),
    ended: z.optional(z.int()),
  });
  return z.strictObject({
    id: id(),
    kind: z.literal("fight"),
    title: line(),
    over: z.boolean(),
    fighters: z.record(id(), fighter),
    turns: z.array(turn),
  });
}

/** A campaign holds one game, so a setpiece of this kind has that game's extras and stances. */
export function isFight<K extends Kit, S extends Style>(setpiece: Setpiece | undefined): setpiece is FightOf<K, S> {
  return setpiece?.kind === "fight" && "turns" in setpiece;
}

/** Everyone in a fight. A character who has been deleted from the campaign is no longer among them. */
export function combatantsOf<K extends Kit, S extends Style>(
  fight: FightOf<K, S>,
  { characters }: Pick<Campaign<K>, "characters">,
): Map<Id, Combatant<K, S>> {
  const combatants = new Map<Id, Combatant<K, S>>();
  for (const [id, { extra, stance, hidden = false }] of Object.entries(fight.fighters)) {
    const persona = extra ?? entryOf(characters, id);
    if (persona) combatants.set(id, { ...combatant(id, persona, stance), hidden, clock: clockOf(fight.turns, id) });
  }
  return combatants;
}

/** Someone outside any fight. */
export function combatant<K extends Kit, Stance extends object>(
  id: Id,
  { choices, play }: Persona<K>,
  stance: Stance,
): Combatant<K> & { readonly stance: Stance } {
  return { id, name: nameOf({ choices }), choices, play, stance, clock: 0, open: !choices.npc, hidden: false };
}

export type Sides<K extends Kit, S extends Style> = Readonly<Record<Side, readonly Combatant<K, S>[]>>;

export function sidesOf<K extends Kit, S extends Style>(
  fight: FightOf<K, S>,
  campaign: Pick<Campaign<K>, "characters">,
): Sides<K, S> {
  const everyone = [...combatantsOf<K, S>(fight, campaign).values()];
  const on = (side: Side): Combatant<K, S>[] => everyone.filter(({ id }) => fight.fighters[id]?.side === side);
  return { party: on("party"), opponents: on("opponents") };
}

const UNNAMED = "Fight";

/** A fight as the subject of a sentence. Its title may be a place, which cannot begin or end. */
export function fightCalled({ title }: Pick<Setpiece, "title">): string {
  return title === UNNAMED ? "The fight" : `The fight "${title}"`;
}

export function emptyFight<K extends Kit, S extends Style>(id: Id, title = ""): FightOf<K, S> {
  return { id, kind: "fight", title: title.trim() || UNNAMED, over: false, fighters: {}, turns: [] };
}
