import type { VNode } from "preact";
import { bestFirst } from "../../games/2300ad/skills.ts";
import type { HeroProps } from "./props.ts";
import { WoundTrack } from "./sheet/wound-track.tsx";

const SKILLS_SHOWN = 3;

export function Vitals({ sheet }: HeroProps): VNode {
  const best = bestFirst(sheet.skills).slice(0, SKILLS_SHOWN);
  return (
    <div class="stack tight">
      <p class="small ad-best">
        {best.map(({ name, level }) => (
          <span key={name}>{`${name}-${level.value} `}</span>
        ))}
      </p>
      <div class="cluster spread small muted">
        <WoundTrack sheet={sheet} />
        <span>
          Initiative <span class="figure">{sheet.initiative.value}</span>
        </span>
      </div>
    </div>
  );
}
