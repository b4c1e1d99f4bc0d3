import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { COMMON_LANGUAGES, speaks } from "../../../games/2300ad/languages.ts";
import { count } from "../../../rules/words.ts";
import { Button, IconButton, Row, Rows, RuleButton, Section, TextField } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";

const EXTRA = ["languages", "extra"];

export function Languages({ character: { id, choices }, sheet }: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const [another, setAnother] = useState("");
  const { extra = [] } = choices.languages;
  const field = (key: "native" | "rule") => ({
    value: choices.languages[key] ?? "",
    suggestions: COMMON_LANGUAGES,
    onSave: (text: string) => edit(id, { path: ["languages", key], value: text.trim() || undefined }),
  });
  function add(event: Event): void {
    event.preventDefault();
    edit(id, { path: EXTRA, add: another.trim() });
    setAnother("");
  }
  return (
    <Section title="Languages" aside={<RuleButton about="languages" rules={[pack.languages]} />}>
      <div class="pair">
        <TextField label="Native" placeholder="Mother tongue" {...field("native")} />
        <TextField label="Language of rule" placeholder="The colony's" {...field("rule")} />
      </div>
      {extra.length > 0 && (
        <Rows>
          {extra.map((drop) => (
            <Row key={drop} title={drop}>
              <IconButton icon={X} label={`Remove ${drop}`} onClick={() => edit(id, { path: EXTRA, drop })} />
            </Row>
          ))}
        </Rows>
      )}
      {sheet.openLanguages > 0 && (
        <form class="adder" onSubmit={add}>
          <TextField
            label={`${pack.languages.skill} brings ${count(sheet.openLanguages, "more language")}`}
            suggestions={COMMON_LANGUAGES.filter((name) => !speaks(sheet.languages.value, name))}
            value={another}
            onInput={setAnother}
          />
          <Button submit label="Add the language" disabled={!another.trim()}>
            Add
          </Button>
        </form>
      )}
    </Section>
  );
}
