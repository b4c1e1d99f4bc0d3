import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { weaknessRule } from "../../../games/bond/catalogues.ts";
import { Button, Chip, Chips, TextField } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Part, pointsText } from "./part.tsx";

export function Weaknesses(props: AgentProps): VNode {
  const pack = usePack();
  const { character, sheet } = props;
  const { weaknesses = [] } = character.choices;
  const listed = Object.entries(pack.weaknesses.list);
  const names = new Set([...listed.flatMap(([name, { begins }]) => (begins ? [] : name)), ...weaknesses]);
  const gained = sheet.weaknesses.reduce((all, { points }) => all + points, 0);
  return (
    <Part
      {...props}
      title="Weaknesses"
      keys={["weaknesses"]}
      rules={[pack.weaknesses, pack.weaknessChecks]}
      tally={gained > 0 && `+${pointsText(gained)}`}
    >
      <Chips label={`Up to ${pack.weaknessChecks.most}`}>
        {[...names].map((name) => {
          const isTaken = weaknesses.includes(name);
          return (
            <Chip
              key={name}
              hint={`+${weaknessRule(name, pack)?.points ?? 0}`}
              pressed={isTaken}
              onClick={() => edit(character.id, { path: ["weaknesses"], [isTaken ? "drop" : "add"]: name })}
            >
              {name}
            </Chip>
          );
        })}
      </Chips>
      {listed.map(
        ([name, { begins, points }]) => begins && <Own key={name} {...props} begins={begins} points={points} />,
      )}
    </Part>
  );
}

/** A Weakness that the player names, such as a fear. */
function Own({ character, begins, points }: AgentProps & { begins: string; points: number }): VNode {
  const [typed, setTyped] = useState("");
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const text = typed.trim();
    const name = text.toLowerCase().startsWith(begins.toLowerCase()) ? text : `${begins} ${text}`;
    if (text && (await edit(character.id, { path: ["weaknesses"], add: name })).ok) setTyped("");
  }
  return (
    <form class="adder" onSubmit={add}>
      <TextField label={`${begins} something else, +${points}`} maxLength={60} value={typed} onInput={setTyped} />
      <Button submit icon={Plus} label="Add this Weakness" />
    </form>
  );
}
