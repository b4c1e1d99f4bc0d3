import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { possessionText } from "../../../games/bond/gear.ts";
import { gearItem } from "../../../rules/common-keys.ts";
import { Button, Dialog, IconButton, Picker, Row, Rows } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Part } from "./part.tsx";

export function Gear(props: AgentProps): VNode {
  const pack = usePack();
  const { id, choices } = props.character;
  const { gear = [] } = choices;
  const [shelf, setShelf] = useState<string>();
  const shelves: Readonly<Record<string, object>> = {
    "Add a weapon": { ...pack.weapons.list, ...pack.handWeapons.list },
    "Add equipment": { ...pack.equipment.list, ...pack.bodyArmour.list },
  };
  function add(name: string): void {
    setShelf(undefined);
    edit(id, { path: ["gear"], add: name });
  }
  return (
    <Part {...props} title="Kit" keys={["gear"]} rules={[pack.weapons, pack.equipment]} tally="free">
      {gear.length > 0 && (
        <Rows>
          {gear.map((entry, place) => {
            const { name, count = 1 } = gearItem(entry);
            return (
              <Row
                key={place}
                title={count > 1 ? `${name} × ${count}` : name}
                detail={possessionText({ name, count }, pack)}
              >
                <IconButton
                  icon={X}
                  label={`Remove ${name}`}
                  onClick={() => edit(id, { path: ["gear"], drop: entry })}
                />
              </Row>
            );
          })}
        </Rows>
      )}
      <div class="pair">
        {Object.keys(shelves).map((label) => (
          <Button key={label} onClick={() => setShelf(label)}>
            {label}
          </Button>
        ))}
      </div>
      {shelf && (
        <Dialog title={shelf} onClose={() => setShelf(undefined)}>
          <Picker
            label="Search"
            items={Object.keys(shelves[shelf] ?? {})
              .filter((name) => !gear.includes(name))
              .map((name) => ({ key: name, detail: possessionText({ name, count: 1 }, pack) }))}
            onPick={({ key }) => add(key)}
          />
        </Dialog>
      )}
    </Part>
  );
}
