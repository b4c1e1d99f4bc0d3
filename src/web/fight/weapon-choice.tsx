import { Search } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Chip, Chips, Dialog, IconButton, type Pickable, Picker } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";

interface Props {
  /** Those that the fighter has, and the one in hand. Each `detail` is short. */
  readonly atHand: readonly Pickable[];
  /** The game master may hand them any of these. */
  readonly armoury: () => readonly Pickable[];
  readonly value: string;
  readonly onChange: (weapon: string) => unknown;
  /** Ways to use the weapon in hand. */
  readonly children?: ComponentChildren;
}

export function WeaponChoice({ atHand, armoury, value, onChange, children }: Props): VNode {
  const { isGm } = useTable();
  const [isSearching, setSearching] = useState(false);
  return (
    <Chips label="Weapon">
      {atHand.map(({ key, detail }) => (
        <Chip key={key} hint={detail} pressed={key === value} onClick={() => onChange(key)}>
          {key}
        </Chip>
      ))}
      {children}
      {isGm && <IconButton icon={Search} label="Another weapon" onClick={() => setSearching(true)} />}
      {isSearching && (
        <Dialog title="The armoury" onClose={() => setSearching(false)}>
          <Picker label="Search weapons" items={armoury()} onPick={({ key }) => [setSearching(false), onChange(key)]} />
        </Dialog>
      )}
    </Chips>
  );
}
