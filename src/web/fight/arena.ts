import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import type { Setpiece } from "../../rules/campaign.ts";
import type { Id } from "../../rules/character.ts";
import { plays } from "../../rules/command.ts";
import type { Combat, Combatant, Style } from "../../rules/fight/combat.ts";
import { type FightOf, isFight } from "../../rules/fight/fight.ts";
import { isSeenFight, knownAs, type SeenFight, seenFight } from "../../rules/fight/view.ts";
import type { Kit } from "../../rules/kit.ts";
import type { Rule } from "../../rules/origin.ts";
import { useTable } from "../seat/seat.ts";

/** What a game adds to the tracker. */
export interface Arena<K extends Kit, S extends Style> {
  readonly combat: Combat<K, S>;
  readonly Attack: FunctionComponent<AttackProps<K, S>>;
  /** All that a fighter can do besides attack. */
  readonly Actions: FunctionComponent<FighterProps<K, S>>;
  readonly Health: FunctionComponent<HealthProps<K, S>>;
  /** What they have in hand: "Walther PPK, 5 of 7". */
  inHand(who: Combatant<K, S>, pack: K["pack"]): string;
  rules(pack: K["pack"]): readonly Rule[];
  /** The keys of the campaign's options that bear on a fight. */
  readonly switches: readonly string[];
  /** Runs `serveForecasts`. */
  worker(): Worker;
}

/** A fight as this seat follows it. */
export interface Ring<K extends Kit, S extends Style> {
  readonly seen: SeenFight<S>;
  /** For the game master alone. */
  readonly fight?: FightOf<K, S>;
  readonly acting?: Id;
  /** A fighter as they are if this seat may know that, or else a stand-in. */
  who(id: Id): Combatant<K, S> | undefined;
  /** Whether this seat acts for them. */
  isMine(id: Id | undefined): boolean;
}

export interface FighterProps<K extends Kit, S extends Style> {
  readonly ring: Ring<K, S>;
  readonly who: Combatant<K, S>;
  readonly close: () => void;
}

export interface AttackProps<K extends Kit, S extends Style> extends FighterProps<K, S> {
  readonly target: Combatant<K, S>;
  /** Ends the attacker's turn, if it is under way. */
  readonly next?: { readonly label: string; run(): unknown };
}

export interface HealthProps<K extends Kit, S extends Style> {
  readonly fight?: Id;
  readonly who: Combatant<K, S>;
  readonly mine: boolean;
  /** Those of this seat who could give First Aid. */
  readonly medics: readonly Combatant<K, S>[];
}

export function useRing<K extends Kit, S extends Style>(combat: Combat<K, S>, setpiece: Setpiece): Ring<K, S> {
  const { view, seat, isGm } = useTable<K>();
  return useMemo(() => {
    const fight = isFight<K, S>(setpiece) ? setpiece : undefined;
    const seen = fight ? seenFight(combat, fight, view, seat) : setpiece;
    if (!isSeenFight<S>(seen)) throw new Error(`"${setpiece.title}" is no fight.`);
    return {
      seen,
      fight,
      acting: seen.order.find(({ state }) => state === "acting")?.fighter,
      who: (id) => knownAs(combat, id, seen, view, fight),
      isMine: (id) => isGm || (id !== undefined && plays(seat, view, id)),
    };
  }, [setpiece, view.characters, view.pack, seat]);
}
