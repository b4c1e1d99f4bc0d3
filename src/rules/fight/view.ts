import type { Campaign, Seat, Setpiece, Things } from "../campaign.ts";
import type { Id } from "../character.ts";
import type { Kit } from "../kit.ts";
import { entryOf } from "../names.ts";
import { Bout } from "./bout.ts";
import type { Combat, Combatant, Condition, Side, Style } from "./combat.ts";
import { combatant, type FightOf } from "./fight.ts";

export interface SeenFighter<S extends Style = Style> {
  readonly name: string;
  readonly side: Side;
  readonly out: boolean;
  readonly hidden?: true;
  readonly conditions: readonly Condition[];
  /** For a fighter whose figures the seat may know. */
  readonly known?: { readonly stance: S["stance"]; readonly clock: number };
  /** For any other. */
  readonly sight?: S["sight"];
}

export interface SeenTurn {
  readonly fighter: Id;
  readonly nth: number;
  /** Left out where it would give a figure away. */
  readonly point?: number;
  readonly state: "acting" | "ahead" | "waiting" | "done" | "out";
}

/** A fight as one seat sees it. */
export interface SeenFight<S extends Style = Style> extends Setpiece {
  readonly kind: "fight";
  readonly round: number;
  readonly fighters: Things<SeenFighter<S>>;
  readonly order: readonly SeenTurn[];
  /** Whose turns come after this one, as far as a few. */
  readonly coming: readonly Id[];
}

/** A fight as it reaches a player. */
export function isSeenFight<S extends Style>(setpiece: Setpiece): setpiece is SeenFight<S> {
  return setpiece.kind === "fight" && "order" in setpiece;
}

/** For anyone but the game master, this is the same whatever hidden fighters there are and whatever they do. */
export function seenFight<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
  fight: FightOf<K, S>,
  campaign: Campaign<K>,
  seat: Seat,
): SeenFight<S> {
  const bout = new Bout(combat, campaign, fight);
  const isGm = seat.role === "gm";
  const fighters: Record<Id, SeenFighter<S>> = {};
  for (const who of bout.combatants.values()) {
    if (who.hidden && !isGm) continue;
    const isKnown = isGm || who.open;
    fighters[who.id] = {
      name: who.name,
      side: fight.fighters[who.id]?.side ?? "opponents",
      out: !bout.isAble(who.id),
      ...(who.hidden && { hidden: true }),
      conditions: combat.conditions(who, campaign.pack, isKnown),
      ...(isKnown ? { known: { stance: who.stance, clock: who.clock } } : { sight: combat.sight(who, campaign.pack) }),
    };
  }
  const turns = bout.turnsFor(seat);
  const [acting, ...later] = bout.upcomingFor(seat);
  const round = acting?.round ?? bout.round;
  const order = turns.map((turn): SeenTurn => {
    const { fighter, nth, point } = turn;
    const due = turn.round > round ? "done" : turn.waiting ? "waiting" : "ahead";
    const state = turn === acting ? "acting" : fighters[fighter]?.out ? "out" : due;
    return { fighter, nth, ...(fighters[fighter]?.known && { point }), state };
  });
  const coming = later.slice(0, 3).map(({ fighter }) => fighter);
  const { id, title, over } = fight;
  return { id, kind: "fight", title, over, round, fighters, order, coming };
}

/** Someone to work out odds with: a fighter as they are if the seat may know that, or else a stand-in. */
export function knownAs<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
  id: Id,
  seen: SeenFight<S>,
  campaign: Campaign<K>,
  fight?: FightOf<K, S>,
): Combatant<K, S> | undefined {
  const { known, sight, name = "", hidden = false } = seen.fighters[id] ?? {};
  if (sight) return standInFor(combat, { id, name }, sight, campaign.pack);
  const persona = fight?.fighters[id]?.extra ?? entryOf(campaign.characters, id);
  return known && persona && { ...combatant<K, S["stance"]>(id, persona, known.stance), clock: known.clock, hidden };
}

export function standInFor<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
  { id, name }: Pick<Combatant, "id" | "name">,
  sight: S["sight"],
  pack: K["pack"],
): Combatant<K, S> {
  const standIn = combat.standIn(sight, pack);
  return { ...combatant<K, S["stance"]>(id, standIn, standIn.stance), name, open: false };
}
