import type { VNode } from "preact";
import { possessionText } from "../../../games/bond/gear.ts";
import { Row, Rows, Section } from "../../parts/parts.ts";
import { Purse } from "../advance/purse.tsx";
import { type AgentProps, usePack } from "../agent.ts";
import { Catalogue } from "./catalogue.tsx";

export function QBranchTab(props: AgentProps): VNode {
  const pack = usePack();
  const loans = props.sheet.gear.filter(({ onLoan }) => onLoan);
  return (
    <>
      <Purse {...props} />
      {loans.length > 0 && (
        <Section title="On loan" aside={<span class="small muted">until the next mission ends</span>}>
          <Rows>
            {loans.map((item) => (
              <Row key={item.name} title={item.name} detail={possessionText(item, pack)} />
            ))}
          </Rows>
        </Section>
      )}
      <Section title="The catalogue">
        <Catalogue {...props} />
      </Section>
    </>
  );
}
