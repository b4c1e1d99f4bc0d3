import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { teamOf } from "../../campaign/commands/missions.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import type { Mission } from "../../rules/mission.ts";
import { Chip, Chips } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";

/** The whole party, with those on the mission pressed. */
export function TeamPicker({ mission, hideLabel }: { mission: Mission; hideLabel?: boolean }): VNode {
  const { view } = useTable();
  // The team as last asked for, so that a second tap builds on the first before that is answered.
  const [asked, setAsked] = useState<Id[]>();
  const team = asked ?? mission.team;

  async function toggle(member: Id): Promise<void> {
    const next = team.includes(member) ? team.filter((id) => id !== member) : [...team, member];
    setAsked(next);
    await send({ type: "edit-mission", mission: mission.id, team: next });
    setAsked((latest) => (latest === next ? undefined : latest));
  }
  return (
    <Chips label="Team" hideLabel={hideLabel}>
      {teamOf(view, Object.keys(view.characters)).map((member) => (
        <Chip key={member.id} pressed={team.includes(member.id)} onClick={() => toggle(member.id)}>
          {nameOf(member)}
        </Chip>
      ))}
    </Chips>
  );
}
