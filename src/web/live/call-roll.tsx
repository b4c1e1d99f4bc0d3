import { BellRing } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Id, nameOf } from "../../rules/character.ts";
import { Button, Chip, Chips, Dialog, Segmented, Select, Switch } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { toggled } from "./toggled.ts";

/** The game master asks one character, or all of them, for a roll. */
export function CallRollDialog({ close }: { close: () => void }): VNode {
  const { game, view } = useTable();
  const rolls = game.calling.rolls(view.pack);
  const difficulties = game.calling.difficulties(view.pack);
  const party = Object.values(view.characters).filter(({ choices }) => !choices.npc);
  const [skill, setSkill] = useState(rolls[0]);
  const [label, setLabel] = useState(difficulties.find(({ usual }) => usual)?.label);
  const [secret, setSecret] = useState(false);
  const [excused, setExcused] = useState<readonly Id[]>([]);

  const task = { skill, ...difficulties.find((difficulty) => difficulty.label === label)?.task };
  const odds = party.map((character) => ({ character, chance: game.calling.chance(character, view.pack, task) }));
  const characters = odds.flatMap(({ character: { id }, chance }) => (chance && !excused.includes(id) ? [id] : []));
  const [isCalling, setCalling] = useState(false);
  async function call(): Promise<void> {
    setCalling(true);
    const sent = await send({ type: "call", characters, skill, difficulty: label, secret });
    setCalling(false);
    if (sent.ok) close();
  }
  const footer = (
    <Button wide variant="primary" icon={BellRing} disabled={isCalling || characters.length === 0} onClick={call}>
      Call for it
    </Button>
  );
  return (
    <Dialog title="Call for a roll" footer={footer} onClose={close}>
      <Select
        label="Roll"
        options={rolls.map((name) => ({ value: name, label: name }))}
        value={skill}
        onChange={setSkill}
      />
      <Segmented
        label={game.calling.measure(view.pack)}
        options={difficulties.map(({ label }) => ({ value: label, label }))}
        value={label}
        onChange={setLabel}
      />
      <Chips label="Who rolls">
        {party.length > 2 && (
          <Chip
            pressed={excused.length === 0}
            onClick={() => setExcused(excused.length === 0 ? party.map(({ id }) => id) : [])}
          >
            Everyone
          </Chip>
        )}
        {odds.map(({ character, chance }) => (
          <Chip
            key={character.id}
            hint={chance?.percent(0) ?? "cannot"}
            disabled={!chance}
            pressed={characters.includes(character.id)}
            onClick={() => setExcused(toggled(excused, character.id))}
          >
            {nameOf(character)}
          </Chip>
        ))}
      </Chips>
      <Switch
        label="Secret"
        hint="Only you see how hard it is, the dice and the result."
        checked={secret}
        onChange={setSecret}
      />
    </Dialog>
  );
}
