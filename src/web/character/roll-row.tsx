import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { Figure } from "../parts/explained.tsx";
import { OddsBar, type Segment } from "../parts/odds-bar.tsx";
import "./rolls.css";

interface RollRowProps {
  readonly name: string;
  /** After the name, in small type. */
  readonly detail?: ComponentChildren;
  /** The number that the roll rests on. It explains itself. */
  readonly figure: ComponentProps<typeof Figure>;
  /** The odds at the usual difficulty, and the chance of success among them: "80%". */
  readonly segments: readonly Segment[];
  readonly chance: string;
  /** Left out for a seat that only looks. */
  readonly onRoll?: () => unknown;
}

/** In as many columns as fit. */
export function RollRows({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <ul class="roll-rows" aria-label={label}>
      {children}
    </ul>
  );
}

export function RollRow({ name, detail, figure, segments, chance, onRoll }: RollRowProps): VNode {
  return (
    <li class="row roll-row">
      <div class="row-main">
        {onRoll && (
          <button
            type="button"
            class="roll-cover"
            aria-label={`Roll ${name}`}
            aria-description={`${chance} to succeed`}
            aria-haspopup="dialog"
            onClick={() => onRoll()}
          />
        )}
        <span class="roll-name">
          {name} {detail && <small>{detail}</small>}
        </span>
        <OddsBar label="Odds" segments={segments} size="compact" />
        <span class="roll-chance figure">{chance}</span>
      </div>
      <Figure {...figure} />
    </li>
  );
}
