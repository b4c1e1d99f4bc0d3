import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { TextField } from "../../parts/field.tsx";
import { send } from "../../seat/send.ts";
import { useTable } from "../../seat/table.ts";
import type { AgentProps } from "../agent.ts";

/** Points spent on a stroke of luck, or given by the GM. */
export function HeroPointForm({ character, sheet }: AgentProps): VNode {
  const { isGm } = useTable();
  const [reason, setReason] = useState("");
  async function change(points: number): Promise<void> {
    const command = { type: "hero-points", character: character.id, points, reason: reason.trim() || undefined };
    if ((await send(command, { toast: true })).ok) setReason("");
  }
  return (
    <div class="stack tight">
      <TextField label="Outside a roll" placeholder="A hay cart, just below" value={reason} onInput={setReason} />
      <div class="cluster">
        <Button disabled={sheet.heroPoints.value === 0} onClick={() => change(-1)}>
          Spend one
        </Button>
        {isGm && <Button onClick={() => change(1)}>Give one</Button>}
      </div>
    </div>
  );
}
