import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CharacterProps } from "../panels.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { TextField } from "../parts/field.tsx";
import { Row, Rows, Section } from "../parts/section.tsx";
import { edit } from "../seat/send.ts";

/** What describes a character and costs nothing. It stays open to change after play begins. */
export function StoryTab({ character: { id, choices }, mine }: CharacterProps): VNode {
  const [tie, setTie] = useState("");
  const field = (key: "name" | "concept" | "motive" | "notes") => ({
    value: choices[key] ?? "",
    disabled: !mine,
    onSave: (text: string) => edit(id, { path: [key], value: text || undefined }),
  });
  function addTie(event: Event): void {
    event.preventDefault();
    if (tie.trim()) edit(id, { path: ["ties"], add: tie.trim() });
    setTie("");
  }
  return (
    <div class="columns">
      <div class="stack">
        <Section title="Who they are">
          <TextField label="Name" {...field("name")} />
          <TextField label="Concept" wraps {...field("concept")} />
          <TextField label="Motive" wraps {...field("motive")} />
        </Section>
        <Section
          title="Ties"
          class="story-ties"
          hint={choices.ties?.length ? undefined : "People, places and debts that pull on them."}
        >
          <Rows>
            {choices.ties?.map((text) => (
              <Row key={text} title={text}>
                {mine && (
                  <IconButton
                    icon={X}
                    label={`Remove ${text}`}
                    onClick={() => edit(id, { path: ["ties"], drop: text })}
                  />
                )}
              </Row>
            ))}
          </Rows>
          {mine && (
            <form class="adder" onSubmit={addTie}>
              <TextField
                label="New tie"
                hideLabel
                placeholder="A sister who asks questions"
                value={tie}
                onInput={setTie}
              />
              <Button submit icon={Plus} label="Add the tie" />
            </form>
          )}
        </Section>
      </div>
      <Section title="Notes" class="story-notes">
        <TextField label="Notes" hideLabel multiline {...field("notes")} />
      </Section>
    </div>
  );
}
