import type { VNode } from "preact";
import type { Thrown } from "../../rules/throws.ts";
import { classes } from "./classes.ts";
import { Tag } from "./section.tsx";
import "./figures.css";

const MOST_SHOWN = 24;

export function Die({ face, sides }: { face: number; sides: number }): VNode {
  return (
    <span class={classes("die figure", sides !== 6 && "round")} title={`d${sides}`}>
      {face}
    </span>
  );
}

/** The dice of an action as they fell. */
export function ThrownDice({ thrown = [] }: { thrown?: readonly Thrown[] }): VNode | null {
  if (thrown.length === 0) return null;
  return (
    <ul class="thrown" aria-label="Dice">
      {thrown.map(({ label, sides, faces, typed, hidden }, index) => (
        <li key={index}>
          {faces.slice(0, MOST_SHOWN).map((face, die) => (
            <Die key={die} face={face} sides={sides} />
          ))}
          <span class="muted">
            {faces.length > MOST_SHOWN && `and ${faces.length - MOST_SHOWN} more: `}
            {label}
          </span>
          {typed && <Tag>real dice</Tag>}
          {hidden && <Tag>hidden</Tag>}
        </li>
      ))}
    </ul>
  );
}
