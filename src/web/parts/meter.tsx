import type { VNode } from "preact";
import { classes } from "./classes.ts";
import "./figures.css";

interface MeterProps {
  readonly label: string;
  readonly spent: number;
  readonly budget: number;
  /** In place of "120 left of 3,000". */
  readonly text?: string;
}

/** How much of something is used, and what is left. */
export function Meter({ label, spent, budget, text }: MeterProps): VNode {
  const left = budget - spent;
  const share = budget > 0 ? Math.max(0, Math.min(1, spent / budget)) : Number(spent > 0);
  return (
    <div class={classes("meter", left < 0 && "over")}>
      <p class="cluster spread">
        <span class="eyebrow">{label}</span>{" "}
        <span class="small">
          {text ?? (
            <>
              <strong class="figure">{Math.abs(left).toLocaleString("en")}</strong> {left < 0 ? "over" : "left of"}{" "}
              {budget.toLocaleString("en")}
            </>
          )}
        </span>
      </p>
      <div class="meter-track">
        <div style={{ scale: `${share} 1` }} />
      </div>
    </div>
  );
}
