import type { VNode } from "preact";
import type { AdSheet } from "../../../games/2300ad/sheet.ts";
import { classes } from "../../parts/parts.ts";

/** Past this Life Level a box stands for more than one point. */
const MOST_BOXES = 20;

/** A box for each point of Life Level: Shock fills them, Stun follows it, and a gap marks the Consciousness Level. */
export function WoundTrack({ sheet: { shock, stun, consciousnessLevel, lifeLevel } }: { sheet: AdSheet }): VNode {
  const each = Math.ceil(lifeLevel.value / MOST_BOXES);
  const points = Array.from({ length: Math.ceil(lifeLevel.value / each) }, (_, index) => index * each);
  const label = `${shock} Shock and ${stun} Stun. Knocked out at ${consciousnessLevel.value}, dead at ${lifeLevel.value} Shock`;
  return (
    <span class="ad-wounds" role="img" aria-label={label}>
      {points.map((point) => (
        <span
          key={point}
          class={classes(
            point < shock ? "shock" : point < shock + stun && "stun",
            point >= consciousnessLevel.value && "beyond",
          )}
        />
      ))}
    </span>
  );
}
