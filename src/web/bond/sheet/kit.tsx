import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { possessionText } from "../../../games/bond/gear.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { TextField } from "../../parts/field.tsx";
import { Row, Rows, Section, Tag } from "../../parts/section.tsx";
import { send } from "../../seat/send.ts";
import { type AgentProps, usePack } from "../agent.ts";

/** What is carried today, Q Branch's loans first. */
export function Kit({ character: { id }, sheet, mine }: AgentProps): VNode {
  const pack = usePack();
  const [typed, setTyped] = useState("");
  const change = (name: string, count: number) => send({ type: "gear", character: id, name, count }, { toast: true });
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (typed.trim() && (await change(typed, 1)).ok) setTyped("");
  }
  const gear = sheet.gear.toSorted((a, b) => Number(b.onLoan ?? false) - Number(a.onLoan ?? false));
  return (
    <Section title="Kit" hint={gear.length === 0 ? "Empty pockets." : undefined}>
      <Rows>
        {gear.map((item) => (
          <Row
            key={`${item.name} ${item.onLoan}`}
            title={item.count > 1 ? `${item.name} × ${item.count}` : item.name}
            detail={possessionText(item, pack)}
            aside={item.onLoan && <Tag tone="accent">On loan</Tag>}
          >
            {mine && !item.onLoan && (
              <IconButton icon={X} label={`Give up ${item.name}`} onClick={() => change(item.name, -1)} />
            )}
          </Row>
        ))}
      </Rows>
      {mine && (
        <form class="adder no-print" onSubmit={add}>
          <TextField
            label="Pick something up"
            hideLabel
            placeholder="Pick something up"
            suggestions={Object.keys({
              ...pack.weapons.list,
              ...pack.handWeapons.list,
              ...pack.bodyArmour.list,
              ...pack.equipment.list,
            })}
            value={typed}
            onInput={setTyped}
          />
          <Button submit icon={Plus} label="Add to the kit" />
        </form>
      )}
    </Section>
  );
}
