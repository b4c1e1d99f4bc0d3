import type { VNode } from "preact";
import { Chance } from "../../dice/chance.ts";
import { classes } from "./classes.ts";
import "./figures.css";

/** From the finest result down to the barest; then no result; then two degrees of harm. */
export type Tone = "best" | "good" | "fair" | "slim" | "none" | "bad" | "worst";

export interface Segment {
  readonly label: string;
  /** A report holds it as text: "3/50". */
  readonly chance: Chance | string;
  readonly tone: Tone;
  /** The faces that give it: "1–9". */
  readonly detail?: string;
}

interface OddsBarProps {
  /** What these are the odds of. */
  readonly label: string;
  /** From left to right. Their chances add up to 1. */
  readonly segments: readonly Segment[];
  /** Where one die landed, when the strip is that die's faces in order. A d100 unless `sides` says otherwise. */
  readonly roll?: number;
  readonly sides?: number;
  /** The index of the segment that came about. With no `roll`, the marker stands in its middle. */
  readonly landed?: number;
  /** On the marker, in place of the roll or the segment's label. */
  readonly flag?: string;
  /** `strip` has no key, and `compact` is a thin one for a row or a button. */
  readonly size?: "full" | "strip" | "compact";
}

function exact(chance: Chance | string): Chance {
  if (typeof chance !== "string") return chance;
  const [ways = "0", outOf = "1"] = chance.split("/");
  return new Chance(BigInt(ways), BigInt(outOf));
}

export function OddsBar({ label, segments, roll, sides = 100, landed, flag, size = "full" }: OddsBarProps): VNode {
  let reached = 0;
  const parts = segments.map((segment) => {
    const chance = exact(segment.chance);
    const [from, share] = [reached, Number(chance)];
    reached += share;
    return { ...segment, chance, from, share };
  });
  const rolledAt = roll === undefined ? undefined : (Math.min(sides, Math.max(1, roll)) - 0.5) / sides;
  const result =
    landed === undefined
      ? parts.find(({ from, share }) => rolledAt !== undefined && rolledAt < from + share)
      : parts[landed];
  const at = rolledAt ?? (result && result.from + result.share / 2);
  const possible = parts.filter(({ chance }) => chance.ways > 0n);
  const spoken =
    size === "full" ? "" : `: ${possible.map((part) => `${part.label} ${part.chance.percent()}`).join(", ")}`;
  const isFlagged = at !== undefined && size !== "compact";

  const strip = (
    <span
      class={classes("odds-strip", size === "compact" && "compact", isFlagged && "marked")}
      role="img"
      aria-label={`${label}${spoken}${result ? `. Landed on ${result.label}` : ""}`}
    >
      {possible.map((part) => (
        <span key={part.label} class={`odds-part ${part.tone}`} style={{ flexGrow: part.share * 1000 }} />
      ))}
      {at !== undefined && (
        <span class="odds-marker" style={{ "--at": at }}>
          {isFlagged && <b class="figure">{flag ?? roll ?? result?.label}</b>}
        </span>
      )}
    </span>
  );
  if (size !== "full") return strip;
  return (
    <div class="odds">
      {strip}
      <ul class="odds-key">
        {parts.map((part) => (
          <li
            key={part.label}
            class={classes(part === result && "landed", part.chance.ways === 0n && "impossible")}
            title={`Exactly ${String(part.chance)}`}
          >
            <span class="figure">
              <span class={`odds-part ${part.tone}`} />
              {part.chance.percent()}
            </span>{" "}
            <span>{part.label}</span> {part.detail && <span class="muted">{part.detail}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
