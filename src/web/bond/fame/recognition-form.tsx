import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BondKit } from "../../../games/bond/kit.ts";
import { type Id, nameOf } from "../../../rules/character.ts";
import { Empty, Select } from "../../parts/parts.ts";
import { characterProps, useTable } from "../../seat/seat.ts";
import { Recognition } from "./recognition.tsx";

/** The recognition roll from the Table, where the agent is still to be picked. */
export function RecognitionForm(): VNode {
  const at = useTable<BondKit>();
  const [picked, setPicked] = useState<Id>();
  const agents = Object.values(at.view.characters).filter(({ choices }) => !choices.npc);
  const agent = agents.find(({ id }) => id === picked) ?? agents[0];
  if (!agent) return <Empty text="There is no agent to recognise yet." />;
  const options = agents.map((one) => ({
    value: one.id,
    label: nameOf(one),
    hint: `${at.view.pack.words.fame} ${characterProps(at, one).sheet.fame.value}`,
  }));
  return (
    <>
      <Select label="Agent" options={options} value={agent.id} onChange={setPicked} />
      <Recognition {...characterProps(at, agent)} />
    </>
  );
}
