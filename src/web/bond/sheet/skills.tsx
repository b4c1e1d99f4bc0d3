import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BondKit } from "../../../games/bond/kit.ts";
import { isSwitchedOff } from "../../../games/bond/people/switches.ts";
import { primaryChance } from "../../../games/bond/scores.ts";
import { planTask, usualAids } from "../../../games/bond/task.ts";
import { signed } from "../../../rules/words.ts";
import { RollRow, RollRows } from "../../character/roll-row.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Disclosure } from "../../parts/disclosure.tsx";
import { Explanation } from "../../parts/explained.tsx";
import { OddsBar, type Segment } from "../../parts/odds-bar.tsx";
import { useTable } from "../../seat/table.ts";
import { bestFirst } from "../agent.ts";
import { qualitySegments } from "../odds.ts";
import type { RollingProps } from "../roll/task-dialog.tsx";

/** The skills held, best first, each with its odds as things stand. The rest are folded away. */
export function Skills({ character, sheet, onRoll }: RollingProps): VNode {
  const { pack, settings } = useTable<BondKit>().view;
  const [explained, setExplained] = useState<string>();
  const { words } = pack;
  const isOffered = (name: string): boolean => !isSwitchedOff(name, settings.options);
  const held = bestFirst(sheet.skills).filter(({ name }) => isOffered(name));
  const untrained = Object.entries(pack.skills.list)
    .filter(([name, { subjects }]) => !subjects && isOffered(name) && !held.some((skill) => skill.name === name))
    .map(([name]) => name);

  function oddsOf(skill: string): { segments: Segment[]; chance: string } {
    const task = planTask(character, { skill, using: usualAids(character, skill, pack) }, pack);
    // One who cannot act has no chance at all.
    const tops = task.ok ? task.value.roll.bands.map(({ upTo }) => upTo) : [0, 0, 0, 0, 100];
    return { segments: qualitySegments(tops, pack), chance: `${tops[3]}%` };
  }

  return (
    <section class="agent-skills" aria-label="Skills">
      <div class="skills-head">
        <h2>Skills</h2>
        <p class="small muted">
          Odds at {words.easeFactor} {pack.ease.start}
        </p>
      </div>
      <ul class="skill-tiles">
        {held.map(({ name, chance: primary, level, fixed }) => {
          const { segments, chance } = oddsOf(name);
          return (
            <li key={name} class="skill-tile">
              <button
                type="button"
                class="roll-cover"
                aria-label={onRoll ? `Roll ${name}` : `Explain ${name}`}
                aria-description={`${words.primaryChance} ${primary.value}, ${chance} to succeed`}
                aria-haspopup="dialog"
                onClick={() => (onRoll ? onRoll({ skill: name }) : setExplained(name))}
              />
              <span class="skill-name">
                {name} <small>{fixed ? "fixed" : `level ${level.value}`}</small>
              </span>
              <span class="skill-primary figure">{primary.value}</span>
              <OddsBar label="Odds" segments={segments} size="compact" />
              <span class="skill-chance figure">{chance}</span>
            </li>
          );
        })}
      </ul>
      {untrained.length > 0 && (
        <Disclosure
          class="no-print"
          summary={
            <>
              Try another skill <span class="small muted">at {signed(pack.untrained.ease)}, untrained</span>
            </>
          }
        >
          <RollRows label="Untrained skills">
            {untrained.map((name) => (
              <RollRow
                key={name}
                name={name}
                figure={{ label: `${words.primaryChance} of ${name}`, of: primaryChance(character, name, pack) }}
                {...oddsOf(name)}
                onRoll={onRoll && (() => onRoll({ skill: name }))}
              />
            ))}
          </RollRows>
        </Disclosure>
      )}
      {explained && (
        <Dialog title={explained} onClose={() => setExplained(undefined)}>
          <Explanation label={words.primaryChance} of={primaryChance(character, explained, pack)} />
        </Dialog>
      )}
    </section>
  );
}
