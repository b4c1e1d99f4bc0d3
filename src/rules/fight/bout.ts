import { type Campaign, type Seat, type ThingKey, thingKey } from "../campaign.ts";
import type { Id } from "../character.ts";
import { type Event, played, setting } from "../command.ts";
import { difference, patched } from "../data.ts";
import type { Kit } from "../kit.ts";
import { entryOf } from "../names.ts";
import { ok, type Result, refuse, unreadable } from "../problem.ts";
import type { Combat, Combatant, Style } from "./combat.ts";
import { combatant, combatantsOf, type FightOf, fightCalled, isFight } from "./fight.ts";
import { begun, caughtUp, placed, roundOf, shownAs, type Turn, type Turns, upcoming } from "./turns.ts";

/**
 * The working copy of one command. Rules change fighters through it, without asking whether a wound belongs on a
 * character's sheet or on an extra, or whether there is a fight at all. It then gives the events.
 */
export class Bout<K extends Kit, S extends Style> {
  readonly #played: Event<K>[] = [];
  readonly #about = new Set<ThingKey>();
  #characters: Campaign<K>["characters"];
  #fight: FightOf<K, S> | undefined;
  #combatants: Map<Id, Combatant<K, S>> | undefined;

  constructor(
    readonly combat: Combat<K, S>,
    readonly campaign: Campaign<K>,
    fight?: FightOf<K, S>,
  ) {
    this.#characters = campaign.characters;
    this.#fight = fight;
  }

  get fight(): FightOf<K, S> | undefined {
    return this.#fight;
  }

  get turns(): Turns {
    return this.#fight?.turns ?? [];
  }

  get combatants(): ReadonlyMap<Id, Combatant<K, S>> {
    this.#combatants ??= this.#fight ? combatantsOf(this.#fight, { characters: this.#characters }) : new Map();
    return this.#combatants;
  }

  /** A fighter as they are now. To a player, one who is hidden is as good as gone. */
  find(id: Id, seat?: Seat): Result<Combatant<K, S>> {
    const character = this.#fight ? undefined : entryOf(this.#characters, id);
    const who = character ? combatant<K, S["stance"]>(id, character, this.combat.fresh) : this.combatants.get(id);
    if (!who || (seat && seat.role !== "gm" && !this.isSeen(who)))
      return unreadable("gone", `They are not in this ${this.#fight ? "fight" : "campaign"}.`);
    if (!this.#fight?.fighters[id]?.extra) this.#about.add(thingKey("characters", id));
    return ok(who);
  }

  /** Whether the players know that they are there. */
  isSeen(who: Combatant<K, S>): boolean {
    return this.#fight ? !who.hidden : who.open;
  }

  isHidden = (id: Id): boolean => this.#fight?.fighters[id]?.hidden === true;

  isAble = (id: Id): boolean => {
    const who = this.combatants.get(id);
    return who !== undefined && !this.combat.isOut(who, this.campaign.pack);
  };

  /** The turns as a seat knows them. Players go on as if hidden fighters had none. */
  turnsFor({ role }: Pick<Seat, "role">): Turn[] {
    return this.turns.filter(({ fighter }) => {
      const who = this.combatants.get(fighter);
      return who && (role === "gm" || !who.hidden);
    });
  }

  /** The turn under way and those to come, as a seat knows them. */
  upcomingFor(seat: Pick<Seat, "role">): Turn[] {
    const turns = this.turnsFor(seat);
    const underWay = turns.find(({ acting }) => acting) ?? turns.find(({ shown }) => shown && seat.role !== "gm");
    return upcoming(turns, this.isAble, underWay);
  }

  /** The round that the players are in. A hidden fighter may still be owed a turn from an earlier one. */
  get round(): number {
    return this.upcomingFor({ role: "player" })[0]?.round ?? roundOf(this.turns, this.isAble);
  }

  change(changes: Partial<FightOf<K, S>>): void {
    this.#fight &&= { ...this.#fight, ...changes };
    this.#combatants = undefined;
  }

  /** Outside a fight, a stance is not kept. */
  adopt(id: Id, changes: Partial<S["stance"]>): void {
    const fighter = this.#fight?.fighters[id];
    if (!fighter) return;
    this.change({
      fighters: { ...this.#fight?.fighters, [id]: { ...fighter, stance: { ...fighter.stance, ...changes } } },
    });
  }

  play(id: Id, events: readonly K["event"][]): void {
    const extra = this.#fight?.fighters[id]?.extra;
    const persona = extra ?? entryOf(this.#characters, id);
    if (!persona || events.length === 0) return;
    const value = events.reduce((play, event) => this.combat.apply(play, event), persona.play);
    if (extra) this.#fight = patched(this.#fight, [{ path: ["fighters", id, "extra", "play"], value }]);
    else {
      this.#characters = patched(this.#characters, [{ path: [id, "play"], value }]);
      this.#played.push(...played(id, events));
    }
    this.#combatants = undefined;
  }

  /** Higher wins a tie between turns at one point. */
  tieOf = (id: Id): number => {
    const who = this.combatants.get(id);
    return who ? this.combat.pace(who, this.campaign.pack).tie + (this.#fight?.fighters[id]?.tie ?? 0) : 0;
  };

  /** Everything that was changed, with the order brought up to date. */
  close(): { events: Event<K>[]; about: ThingKey[] } {
    if (!this.#fight) return { events: this.#played, about: [...this.#about] };
    this.#repace();
    this.change({ turns: caughtUp(this.turns, this.isAble, this.round) });
    this.change({ turns: shownAs(this.turns, this.upcomingFor({ role: "player" })[0]) });
    const [due] = this.upcomingFor({ role: "gm" });
    const floor = due && this.isHidden(due.fighter) ? due : this.turns.find(({ shown }) => shown);
    this.change({ turns: begun(this.turns, floor) });
    const { id } = this.#fight;
    const patches = difference(entryOf(this.campaign.setpieces, id), this.#fight, ["setpieces", id]);
    return { events: [...this.#played, ...setting(patches)], about: [thingKey("setpieces", id), ...this.#about] };
  }

  /** A turn whose point has changed, as when a load is dropped, moves to its new place. */
  #repace(): void {
    let turns = this.turns;
    for (const turn of this.turns) {
      const who = this.combatants.get(turn.fighter);
      const point = who && this.combat.pace(who, this.campaign.pack).points[turn.nth];
      if (point === undefined || point === turn.point) continue;
      turns = placed(turns.toSpliced(turns.indexOf(turn), 1), { ...turn, point }, this.tieOf, this.isHidden);
    }
    if (turns !== this.turns) this.change({ turns });
  }
}

/** Opens a fight that is under way or, without one, the campaign's characters. */
export function openBout<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
  campaign: Campaign<K>,
  id: Id | undefined,
): Result<Bout<K, S>> {
  if (id === undefined) return ok(new Bout(combat, campaign));
  const fight = entryOf(campaign.setpieces, id);
  if (!isFight<K, S>(fight)) return unreadable("gone", "That fight is no longer in this campaign.");
  return fight.over ? refuse("over", `${fightCalled(fight)} is over.`) : ok(new Bout(combat, campaign, fight));
}
