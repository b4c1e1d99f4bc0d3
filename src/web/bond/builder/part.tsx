import type { ComponentChildren, VNode } from "preact";
import type { BondChoices } from "../../../games/bond/choices.ts";
import type { Rule } from "../../../rules/origin.ts";
import { Problems, Section } from "../../parts/parts.ts";
import { RuleButton } from "../../parts/rule-button.tsx";
import type { AgentProps } from "../agent.ts";

interface PartProps extends AgentProps {
  readonly title: string;
  /** The choices that it holds. What is wrong with them is said here, where it can be put right. */
  readonly keys: readonly (keyof BondChoices)[];
  readonly rules: readonly Rule[];
  /** What it has cost or gained so far. */
  readonly tally?: string | false;
  readonly children: ComponentChildren;
}

export function Part({ title, keys, rules, tally, character, sheet, mine, children }: PartProps): VNode {
  const problems = sheet.problems.filter(({ code, path }) => code !== "missing" && keys.some((key) => key === path[0]));
  const aside = (
    <span class="part-tally">
      {tally && !character.choices.npc && <span class="small muted figure">{tally}</span>}
      <RuleButton about={title} rules={rules} />
    </span>
  );
  return (
    <Section title={title} aside={aside}>
      <fieldset class="section part-choices" disabled={!mine} aria-label={title}>
        {children}
      </fieldset>
      <Problems problems={problems} />
    </Section>
  );
}

export function pointsText(points: number): string {
  return `${points.toLocaleString("en")} points`;
}
