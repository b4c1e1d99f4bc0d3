import type { VNode } from "preact";
import { Row, Rows } from "../parts/parts.ts";

const EXAMPLES = [
  ["4d6kh3", "Keep the highest three. Also kl, dh and dl"],
  ["3d6!", "Explode: each 6 brings another die"],
  ["2d6r1", "Reroll 1s until they stop. ro1 rerolls once"],
  ["4d6min2", "No die counts under 2. Also max"],
  ["6d10>=8", "Count the dice that show 8 or more"],
  ["(d6+2)*10", "Sums and brackets. Division rounds down"],
  ["4dF+1 # Sneak", "Fate dice, and a label"],
] as const;

/** Notation by example. Each can be tapped to try it. */
export function Crib({ onPick }: { onPick: (text: string) => void }): VNode {
  return (
    <details class="tray-crib">
      <summary class="small muted">What can I type?</summary>
      <Rows>
        {EXAMPLES.map(([text, meaning]) => (
          <Row key={text} title={text} detail={meaning} onClick={() => onPick(text)} />
        ))}
      </Rows>
    </details>
  );
}
