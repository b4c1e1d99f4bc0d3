import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { moneyText } from "../../../games/2300ad/options.ts";
import { Button, Dialog, NumberField, TextField } from "../../parts/parts.ts";
import { send } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";

/** A player pays. The Director also hands money out. */
export function Money({ hero: { character, sheet }, onClose }: { hero: HeroProps; onClose(): void }): VNode {
  const { isGm } = useAdTable();
  const [sum, setSum] = useState<number>();
  const [reason, setReason] = useState("");
  async function move(amount: number): Promise<void> {
    const sent = await send({ type: "money", character: character.id, amount, reason: reason.trim() }, { toast: true });
    if (sent.ok) onClose();
  }
  return (
    <Dialog title="Money" eyebrow={`${moneyText(sheet.money.value, sheet.currency)} in hand`} onClose={onClose}>
      <NumberField label="Sum" min={1} autofocus value={sum} onChange={setSum} />
      <TextField label="What for" placeholder="Passage, a bribe, a reward" value={reason} onInput={setReason} />
      <div class="pair">
        <Button disabled={!sum} onClick={() => sum && move(-sum)}>
          Pay
        </Button>
        {isGm && (
          <Button disabled={!sum} onClick={() => sum && move(sum)}>
            Receive
          </Button>
        )}
      </div>
    </Dialog>
  );
}
