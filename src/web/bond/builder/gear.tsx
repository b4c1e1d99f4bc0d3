import { X } from "lucide-preact";
import type { VNode } from "preact";
import { possessionText } from "../../../games/bond/gear.ts";
import { gearItem } from "../../../rules/common-keys.ts";
import { IconButton, Row, Rows, Select } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Part } from "./part.tsx";

export function Gear(props: AgentProps): VNode {
  const pack = usePack();
  const { id, choices } = props.character;
  const { gear = [] } = choices;
  const offered = (list: object, label: string): VNode => (
    <Select
      // A new menu after each pick, so that it shows no choice.
      key={`${label} ${gear.length}`}
      label={label}
      options={Object.keys(list)
        .filter((name) => !gear.includes(name))
        .map((value) => ({ value, label: value }))}
      value={undefined}
      onChange={(name) => edit(id, { path: ["gear"], add: name })}
    />
  );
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
        {offered({ ...pack.weapons.list, ...pack.handWeapons.list }, "Add a weapon")}
        {offered({ ...pack.equipment.list, ...pack.bodyArmour.list }, "Add equipment")}
      </div>
    </Part>
  );
}
