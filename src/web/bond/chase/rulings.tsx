import type { VNode } from "preact";
import { type Chase, ROLES, sideName } from "../../../games/bond/chase/chase.ts";
import { damageName, kindOf } from "../../../games/bond/chase/vehicle.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { WOUNDS } from "../../../games/bond/terms.ts";
import { Button, Dialog, Segmented, Select, Switch } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { Toggles } from "../scenes/toggles.tsx";
import { rangeChoices } from "./choices.ts";

/** The game master's hand on a chase that is under way. */
export function Rulings({ chase, close }: { chase: Chase; close: () => void }): VNode {
  const { pack } = useTable<BondKit>().view;
  const { id } = chase;
  const rule = (change: object): unknown => send({ type: "chase-rule", chase: id, ...change });
  const footer = (
    <>
      <Button onClick={() => send({ type: "chase-close", chase: id, fight: true })}>Turn it into a fight</Button>
      <Button onClick={() => send({ type: "chase-close", chase: id }, { toast: true })}>End the chase</Button>
    </>
  );
  return (
    <Dialog title="Run the chase" footer={footer} onClose={close}>
      <Segmented label="Range" options={rangeChoices(pack)} value={chase.range} onChange={(range) => rule({ range })} />
      <Toggles
        label="Conditions"
        options={pack.chaseConditions.shared}
        chosen={chase.conditions}
        onChange={(conditions) => rule({ conditions })}
      />
      {ROLES.map((side) => {
        const { auto, damage, vehicle } = chase[side];
        const name = sideName(chase[side]);
        return (
          <div key={side} class="stack tight">
            <Switch label={`The app drives for ${name}`} checked={auto} onChange={(auto) => rule({ side, auto })} />
            <div class="scene-cast chase-ruling">
              {kindOf(vehicle, pack)?.takesDamage && (
                <Select
                  label={`${name}'s ${vehicle}`}
                  options={WOUNDS.map((value) => ({ value, label: damageName(value, vehicle, pack) }))}
                  value={damage}
                  onChange={(damage) => rule({ side, damage })}
                />
              )}
              <Button label={`${name} gives up`} onClick={() => send({ type: "chase-stop", chase: id, side })}>
                Gives up
              </Button>
            </div>
          </div>
        );
      })}
    </Dialog>
  );
}
