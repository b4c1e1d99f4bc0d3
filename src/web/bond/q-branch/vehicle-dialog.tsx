import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { handlingOf } from "../../../games/bond/chase/vehicle.ts";
import { modificationEffect } from "../../../games/bond/gear.ts";
import { loanOffer } from "../../../games/bond/offers.ts";
import { Button, Dialog, Figure, Switch } from "../../parts/parts.ts";
import { send } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { handlingText, type Ware } from "./wares.ts";

/** A vehicle and its modifications, with the figures and the price following each choice. */
export function VehicleDialog({
  character,
  ware,
  isFree,
  onClose,
}: AgentProps & { ware: Ware; isFree: boolean; onClose(): void }): VNode {
  const pack = usePack();
  const [modifications, setModifications] = useState<readonly string[]>([]);
  const { price, barred } = loanOffer(character, ware.name, modifications, pack, isFree);
  const handling = handlingOf({ vehicle: ware.name, modifications, damage: "none" }, pack);
  const { large, modified, modification } = pack.requisitions;
  async function draw(): Promise<void> {
    const sent = await send(
      { type: isFree ? "issue" : "spend", character: character.id, what: ware.name, modifications },
      { toast: true },
    );
    if (sent.ok) onClose();
  }
  const footer = (
    <div class="vehicle-order">
      <div>
        <p class="ware-effect">{handling && handlingText(handling)}</p>
        {barred && <p class="small muted">{barred.message}</p>}
      </div>
      {!isFree && <Figure label="Price" of={price} />}
      <Button variant="primary" disabled={barred !== undefined} onClick={draw}>
        {isFree ? "Issue it" : "Draw it"}
      </Button>
    </div>
  );
  return (
    <Dialog title={ware.name} eyebrow="Q Branch" footer={footer} onClose={onClose}>
      {ware.text && <p class="ware-text">{ware.text}</p>}
      <p class="small muted">
        As it stands, {large}. Modified, {modified}, and {modification} for each modification.
      </p>
      <div class="fittings">
        {Object.entries(pack.modifications.list).map(([name, fitting]) => (
          <Switch
            key={name}
            label={name}
            hint={`${modificationEffect(fitting, pack)}. ${fitting.text}`}
            checked={modifications.includes(name)}
            onChange={(isFitted) =>
              setModifications(isFitted ? [...modifications, name] : modifications.filter((other) => other !== name))
            }
          />
        ))}
      </div>
    </Dialog>
  );
}
