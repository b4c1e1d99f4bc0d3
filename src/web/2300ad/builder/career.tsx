import { Circle, CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { careerTitle } from "../../../games/2300ad/career.ts";
import { Row, Rows, RuleButton, Section, Select } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";

export function CareerChoice({ character: { id, choices } }: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const species = Object.keys(pack.species.list);
  const rules = [pack.careers, ...(species.length > 1 ? [pack.species] : [])];
  return (
    <Section title="Career" aside={<RuleButton about="careers" rules={rules} />}>
      <Rows>
        {Object.entries(pack.careers.list).map(([value, { initial }]) => (
          <Row
            key={value}
            icon={value === choices.career ? CircleCheck : Circle}
            title={careerTitle(value, pack)}
            detail={Object.entries(initial)
              .map(([skill, level]) => `${skill}\u2011${level}`)
              .join(", ")}
            selected={value === choices.career}
            onClick={() => edit(id, { path: ["career"], value })}
          />
        ))}
      </Rows>
      {species.length > 1 && (
        <Select
          label="Species"
          value={choices.species ?? species[0]}
          options={species.map((value) => ({ value, label: value }))}
          onChange={(value) => edit(id, { path: ["species"], value })}
        />
      )}
    </Section>
  );
}
