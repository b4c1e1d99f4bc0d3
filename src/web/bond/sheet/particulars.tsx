import { Dices } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { money } from "../../../games/bond/casino/betting.ts";
import { overrulable } from "../../../games/bond/overrule.ts";
import type { Explained } from "../../../rules/explained.ts";
import { entryOf } from "../../../rules/names.ts";
import { count, signed } from "../../../rules/words.ts";
import { Button } from "../../parts/button.tsx";
import { Figure } from "../../parts/explained.tsx";
import { Row, Rows, Section } from "../../parts/section.tsx";
import { type AgentProps, usePack } from "../agent.ts";
import { OverruleValue } from "../overrule-value.tsx";
import type { RollingProps } from "../roll/task-dialog.tsx";

function Particular({ term, children }: { term: string; children: ComponentChildren }): VNode | null {
  if (!children) return null;
  return (
    <div>
      <dt class="eyebrow">{term}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The page of the personnel file. */
export function Particulars(props: AgentProps): VNode {
  const { sheet } = props;
  const { height, weight, appearance, profession: { name, years = 0, fields = [] } = {} } = sheet.choices;
  const figure = (what: string, label: string, of: Explained, shown?: string): VNode => (
    <Particular term={label}>
      <Figure label={label} of={of} shown={shown}>
        <OverruleValue {...props} what={what} label={label} />
      </Figure>
    </Particular>
  );
  return (
    <Section title="Particulars">
      <dl class="particulars">
        {figure("age", "Age", sheet.age)}
        <Particular term="Looks">{[height, weight, appearance].filter(Boolean).join(", ")}</Particular>
        <Particular term="Scars">{sheet.scars.join("; ")}</Particular>
        <Particular term="Formerly">{name && `${name}, ${count(years, "year")}`}</Particular>
        <Particular term="Knows">{fields.join(", ")}</Particular>
        {figure("carryLb", "Carries", sheet.carryLb, `${sheet.carryLb.value} lb`)}
        {figure("staminaHours", "Stamina", sheet.staminaHours, count(sheet.staminaHours.value, "hour"))}
        {figure("runMinutes", "Runs or swims", sheet.runMinutes, count(sheet.runMinutes.value, "minute"))}
        <Particular term="Missions">{sheet.missions > 0 && sheet.missions}</Particular>
        <Particular term="At the tables">
          {sheet.money !== 0 && `${money(Math.abs(sheet.money))} ${sheet.money > 0 ? "up" : "down"}`}
        </Particular>
      </dl>
    </Section>
  );
}

export function Weaknesses({ sheet, onRoll }: RollingProps): VNode | null {
  const { resistedBy: skill } = usePack().weaknessChecks;
  if (sheet.weaknesses.length === 0) return null;
  return (
    <Section title="Weaknesses">
      <Rows>
        {sheet.weaknesses.map(({ name }) => (
          <Row key={name} title={name}>
            {onRoll && (
              <Button
                variant="quiet"
                icon={Dices}
                label={`Master ${name}`}
                onClick={() => onRoll({ skill, weakness: name })}
              >
                Master
              </Button>
            )}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

/** Whatever the GM has changed, in one place, so that no figure differs from the book unnoticed. */
export function Overrules({ sheet }: AgentProps): VNode | null {
  const derived = overrulable(usePack());
  const overrules = Object.entries(sheet.overrules);
  if (overrules.length === 0) return null;
  return (
    <Section title="The GM's overrules">
      <Rows>
        {overrules.map(([what, { by, reason }]) => (
          <Row
            key={what}
            title={entryOf(derived, what)?.aliases[0] ?? what}
            detail={reason}
            aside={<span class="figure">{signed(by)}</span>}
          />
        ))}
      </Rows>
    </Section>
  );
}
