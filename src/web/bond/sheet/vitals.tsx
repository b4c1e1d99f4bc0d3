import type { VNode } from "preact";
import { pointName } from "../../../games/bond/hero-points.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { isSwitchedOff } from "../../../games/bond/people/switches.ts";
import { Stat, Stats } from "../../parts/explained.tsx";
import { useRules } from "../../seat/table.ts";
import { type AgentProps, bestFirst } from "../agent.ts";

export function Vitals({ character, sheet }: AgentProps): VNode {
  const { pack, options } = useRules<BondKit>();
  const best = bestFirst(sheet.skills).filter(({ name }) => !isSwitchedOff(name, options));
  return (
    <div class="stack tight agent-vitals">
      <Stats across={3}>
        <Stat label={`${pointName(character, pack)}s`} of={sheet.heroPoints.value} />
        <Stat label={pack.words.fame} of={sheet.fame.value} />
        {character.choices.npc ? (
          <Stat label="Speed" of={sheet.speed.value} />
        ) : (
          <Stat label="Experience" of={sheet.experience.toLocaleString("en")} />
        )}
      </Stats>
      <p class="small muted">
        {best
          .slice(0, 3)
          .map(({ name, chance }) => `${name} ${chance.value}`.replaceAll(" ", "\u00a0"))
          .join(" · ")}
      </p>
    </div>
  );
}
