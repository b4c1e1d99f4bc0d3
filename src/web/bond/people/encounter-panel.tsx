import { DoorOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BondKit } from "../../../games/bond/kit.ts";
import { attitudeName, isCharmed } from "../../../games/bond/people/approach.ts";
import { type Encounter, isOffered, type Tactic } from "../../../games/bond/people/encounter.ts";
import { QUALITIES } from "../../../games/bond/terms.ts";
import { entryOf } from "../../../rules/names.ts";
import { Button, classes, Monogram, Segmented, Select } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { Latest } from "../scenes/latest.tsx";
import { Approaching } from "./approaching.tsx";
import "./people.css";

const TACTICS: readonly { value: Tactic; label: string }[] = [
  { value: "reaction", label: "React" },
  { value: "persuade", label: "Persuade" },
  { value: "seduce", label: "Seduce" },
  { value: "interrogate", label: "Question" },
  { value: "torture", label: "Torture" },
];

export function EncounterPanel({ setpiece: encounter }: { setpiece: Encounter }): VNode {
  const { view, seat, isGm } = useTable<BondKit>();
  const { pack, settings } = view;
  const { id, reaction } = encounter;
  const [chosen, setChosen] = useState<Tactic>();
  const offered = TACTICS.filter(({ value }) => isOffered(value, settings.options));
  const due = reaction === undefined || isCharmed(encounter, pack) ? "reaction" : "persuade";
  const tactic = offered.find(({ value }) => value === chosen)?.value ?? due;
  const actor = entryOf(view.characters, encounter.actor.character);
  const attitudes = QUALITIES.map((value) => ({ value, label: attitudeName(value, pack) }));
  return (
    <section class="scene stack encounter" aria-label={encounter.title}>
      <div class="meeting band">
        {[encounter.actor, encounter.subject].map(({ character, name }) => (
          <p key={character} class="meeting-person">
            <Monogram name={name} /> <span class="display">{name}</span>
          </p>
        ))}
        <p class="sr-only">Reaction: {reaction ? attitudeName(reaction, pack) : "not yet known"}</p>
        <div class="meeting-dial" aria-hidden="true">
          {attitudes.toReversed().map(({ value, label }) => (
            <span key={value} class={classes(value === reaction && "here")}>
              {label}
            </span>
          ))}
        </div>
      </div>
      <Latest scene={id} />
      {actor && (isGm || actor.seat === seat.id) && (
        <>
          <Segmented label="Approach" hideLabel options={offered} value={tactic} onChange={setChosen} />
          <Approaching key={tactic} tactic={tactic} encounter={encounter} actor={actor} />
        </>
      )}
      {isGm && (
        <div class="scene-cast meeting-foot">
          <Select
            label="Rule on the Reaction"
            options={attitudes}
            value={reaction}
            onChange={(to) => send({ type: "set-reaction", encounter: id, reaction: to })}
          />
          <Button icon={DoorOpen} onClick={() => send({ type: "part", encounter: id })}>
            They part
          </Button>
        </div>
      )}
    </section>
  );
}
