import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { skillWithSubject } from "../../games/bond/catalogues.ts";
import { Button, TextField } from "../parts/parts.ts";
import type { Sent } from "../seat/seat.ts";
import { usePack } from "./agent.ts";

interface SubjectProps {
  readonly price: number;
  /** With the skill's whole name: "Language (Russian)". */
  readonly onAdd: (skill: string) => Promise<Sent>;
}

/** A field for each skill that is learned a subject at a time, in the packs that have any. */
export function SubjectAdder(props: SubjectProps): VNode {
  const skills = Object.entries(usePack().skills.list).filter(([, { subjects }]) => subjects);
  return (
    <>
      {skills.map(([skill]) => (
        <Subject key={skill} skill={skill} {...props} />
      ))}
    </>
  );
}

function Subject({ skill, price, onAdd }: SubjectProps & { skill: string }): VNode {
  const [typed, setTyped] = useState("");
  const name = skillWithSubject(`${skill} (${typed})`, usePack());
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (name && (await onAdd(name)).ok) setTyped("");
  }
  return (
    <form class="adder" onSubmit={add}>
      <TextField
        label={`A new ${skill}, for ${price}`}
        placeholder="Which?"
        maxLength={60}
        value={typed}
        onInput={setTyped}
      />
      <Button submit icon={Plus} label={`Learn this ${skill}`} disabled={!name} />
    </form>
  );
}
