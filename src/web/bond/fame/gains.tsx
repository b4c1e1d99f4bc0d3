import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { signed } from "../../../rules/words.ts";
import { Button, NumberField, Select, TextField } from "../../parts/parts.ts";
import { send } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";

/** The GM's entries in the ledger, for what happens outside a fight. */
export function Gains({ character: { id } }: AgentProps): VNode {
  const { fame, words } = usePack();
  const [deed, setDeed] = useState("Killed an opponent");
  const [detail, setDetail] = useState("");
  const [other, setOther] = useState<number>();
  const [SCAR, OTHER] = ["A visible scar", "Something else"];
  const deeds = new Map([
    ["Killed an opponent", fame.kill],
    ...Object.entries(fame.killByRole).map(([role, points]) => [`Killed a ${role}`, points] as const),
    [SCAR, fame.scar],
    [OTHER, undefined],
  ]);
  const said = detail.trim();
  const points = deeds.get(deed) ?? other;
  const needsWords = deed === SCAR || deed === OTHER;

  async function enter(event: Event): Promise<void> {
    event.preventDefault();
    const reason = deed === OTHER ? said : [deed, said].filter(Boolean).join(", ");
    const command = deed === SCAR ? { type: "scar", text: said } : { type: "fame", points, reason };
    if ((await send({ ...command, character: id }, { toast: true })).ok) setDetail("");
  }
  return (
    <form class="stack" onSubmit={enter}>
      <Select
        label="What happened"
        options={[...deeds].map(([label, gain]) => ({ value: label, label, hint: gain ? signed(gain) : undefined }))}
        value={deed}
        onChange={setDeed}
      />
      {deed === OTHER && (
        <NumberField label={words.fame} hint="Below zero takes it away." value={other} onChange={setOther} />
      )}
      <TextField
        label={deed === SCAR ? "The scar" : deed === OTHER ? "Reason" : "Who"}
        placeholder={deed === SCAR ? "Across the left cheek" : undefined}
        maxLength={150}
        value={detail}
        onInput={setDetail}
      />
      <Button submit variant="primary" disabled={!points || (needsWords && !said)}>
        Enter it in the ledger
      </Button>
    </form>
  );
}
