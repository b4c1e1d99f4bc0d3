import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Tabs } from "../../parts/parts.ts";
import { useTable } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Gains } from "./gains.tsx";
import { Ledger } from "./ledger.tsx";
import { Recognition } from "./recognition.tsx";

const VIEWS = { Ledger, Recognition, Gains };

/** Where an agent's Fame came from, and what it may cost them. */
export function FameDialog({ onClose, ...props }: AgentProps & { onClose(): void }): VNode {
  const { isGm } = useTable();
  const { words } = usePack();
  const [shown, setShown] = useState<keyof typeof VIEWS>("Ledger");
  const tabs = (["Ledger", "Recognition", "Gains"] as const).filter((tab) => isGm || tab !== "Gains");
  const View = VIEWS[shown];
  return (
    <Dialog title={`${words.fame} ${props.sheet.fame.value}`} eyebrow={props.sheet.name} onClose={onClose}>
      <Tabs label={words.fame} tabs={tabs.map((tab) => ({ value: tab, label: tab }))} value={shown} onChange={setShown}>
        <View {...props} />
      </Tabs>
    </Dialog>
  );
}
