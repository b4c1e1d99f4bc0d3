import { Info } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Rule } from "../../rules/origin.ts";
import { IconButton } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { RuleNote } from "./explained.tsx";

/** Opens the rules behind a section, each with its origin. */
export function RuleButton({ about, rules }: { about: string; rules: readonly Rule[] }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Info} class="muted" label={`The rules for ${about}`} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="The rules" eyebrow={about} onClose={() => setOpen(false)}>
          {rules.map((rule) => (
            <RuleNote key={rule.title} rule={rule} />
          ))}
        </Dialog>
      )}
    </>
  );
}
