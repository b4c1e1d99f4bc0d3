import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pointName } from "../../../games/bond/hero-points.ts";
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from "../../../games/bond/terms.ts";
import { Stat } from "../../parts/explained.tsx";
import { usePack } from "../agent.ts";
import { FameDialog } from "../fame/fame-dialog.tsx";
import { OverruleValue } from "../overrule-value.tsx";
import type { RollingProps } from "../roll/task-dialog.tsx";
import { HeroPointForm } from "./hero-point-form.tsx";

/** The five characteristics, which roll when tapped, and the figures that play turns on. */
export function Figures({ onRoll, ...props }: RollingProps): VNode {
  const pack = usePack();
  const [isFameOpen, setFameOpen] = useState(false);
  const { character, sheet, mine } = props;
  const { words } = pack;
  return (
    <div class="agent-figures">
      <div class="stats scores">
        {CHARACTERISTICS.map((name) => {
          const score = sheet.characteristics[name];
          const [short] = CHARACTERISTIC_NAMES[name].aliases;
          if (!onRoll) return <Stat key={name} label={name} short={short} of={score} />;
          return (
            <div key={name} class="stat">
              <button
                type="button"
                class="roll-cover"
                aria-label={`Roll ${name}`}
                aria-description={String(score.value)}
                aria-haspopup="dialog"
                onClick={() => onRoll({ skill: name })}
              />
              <span class="figure">{score.value}</span> <span class="eyebrow">{short}</span>
            </div>
          );
        })}
      </div>
      <div class="stats standing">
        <Stat label={`${pointName(character, pack)}s`} of={sheet.heroPoints}>
          {mine && <HeroPointForm {...props} />}
        </Stat>
        <Stat label={words.fame} of={sheet.fame.value} onClick={() => setFameOpen(true)} />
        <Stat label="Speed" of={sheet.speed}>
          <OverruleValue {...props} what="speed" label="Speed" />
        </Stat>
        <Stat label={words.damageClass} short="Damage" of={sheet.damageClass}>
          <OverruleValue {...props} what="damageClass" label={words.damageClass} />
        </Stat>
      </div>
      {isFameOpen && <FameDialog {...props} onClose={() => setFameOpen(false)} />}
    </div>
  );
}
