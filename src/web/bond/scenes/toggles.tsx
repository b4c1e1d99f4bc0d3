import type { VNode } from "preact";
import { Chip, Chips } from "../../parts/parts.ts";

interface TogglesProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** Each name, and its effect in a few characters. */
  readonly options: readonly (readonly [name: string, hint?: string])[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => unknown;
}

/** Any number of some named things. */
export function Toggles({ label, hideLabel, options, chosen, onChange }: TogglesProps): VNode | null {
  if (options.length === 0) return null;
  const toggled = (name: string): string[] =>
    chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
  return (
    <Chips label={label} hideLabel={hideLabel}>
      {options.map(([name, hint]) => (
        <Chip key={name} hint={hint} pressed={chosen.includes(name)} onClick={() => onChange(toggled(name))}>
          {name}
        </Chip>
      ))}
    </Chips>
  );
}
