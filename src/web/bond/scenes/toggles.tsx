import type { VNode } from "preact";
import { areRivals, type Circumstances } from "../../../games/bond/scenes/conditions.ts";
import { signed } from "../../../rules/words.ts";
import { Chip, Chips } from "../../parts/parts.ts";

interface TogglesProps {
  readonly label: string;
  readonly options: Circumstances;
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => unknown;
}

/** Any number of some conditions. Choosing one drops any that it rules out. */
export function Toggles({ label, options, chosen, onChange }: TogglesProps): VNode | null {
  if (Object.keys(options).length === 0) return null;
  const toggled = (name: string): string[] =>
    chosen.includes(name)
      ? chosen.filter((other) => other !== name)
      : [...chosen.filter((other) => !areRivals(name, other, options)), name];
  return (
    <Chips label={label}>
      {Object.entries(options).map(([name, { ease }]) => (
        <Chip key={name} hint={signed(ease)} pressed={chosen.includes(name)} onClick={() => onChange(toggled(name))}>
          {name}
        </Chip>
      ))}
    </Chips>
  );
}
