import type { VNode } from "preact";
import { plays } from "../../rules/command.ts";
import type { Style } from "../../rules/fight/combat.ts";
import { combatant } from "../../rules/fight/fight.ts";
import type { Kit } from "../../rules/kit.ts";
import type { CharacterProps } from "../panels.ts";
import { useTable } from "../seat/seat.ts";
import type { Arena } from "./arena.ts";

type Props<K extends Kit, S extends Style> = CharacterProps<K> & Pick<Arena<K, S>, "combat" | "Health">;

/** A character's wounds and their care, outside any fight. */
export function HealthTab<K extends Kit, S extends Style>({ combat, Health, character, mine }: Props<K, S>): VNode {
  const { view, seat, isGm } = useTable<K>();
  const medics = Object.values(view.characters)
    .filter(({ id, choices }) => (isGm ? !choices.npc : plays(seat, view, id)))
    .map((medic) => combatant<K, S["stance"]>(medic.id, medic, combat.fresh))
    .filter((medic) => !combat.isOut(medic, view.pack))
    .sort((a, b) => Number(a.id === character.id) - Number(b.id === character.id));
  return (
    <div class="columns">
      <Health who={combatant<K, S["stance"]>(character.id, character, combat.fresh)} mine={mine} medics={medics} />
    </div>
  );
}
