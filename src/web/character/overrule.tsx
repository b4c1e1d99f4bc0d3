import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import { TextField } from "../parts/field.tsx";
import { Problems } from "../parts/problems.tsx";
import type { Sent } from "../seat/send.ts";
import { useTable } from "../seat/table.ts";

interface OverruleProps {
  /** What is changed: "Strength", "Driving level". */
  readonly label: string;
  readonly value: number | string;
  /** The reason for the overrule that stands, if one does. */
  readonly overruled?: string;
  /** A number, if that is what was typed. Send the command with `inline`, as the form shows any refusal. */
  readonly onOverrule: (value: number | string, reason: string) => Promise<Sent>;
  readonly onLift?: () => unknown;
}

/** The game master's change to a value, folded away under its explanation. Other seats see nothing. */
export function Overrule({ label, value, overruled, onOverrule, onLift }: OverruleProps): VNode | null {
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const [sent, setSent] = useState<Sent>();
  if (!useTable().isGm) return null;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = typed.trim().replace("−", "-");
    const answer = await onOverrule(/^[-+]?\d+(\.\d+)?$/.test(text) ? Number(text) : text, reason.trim());
    setSent(answer);
    if (!answer.ok) return;
    setTyped("");
    setReason("");
  }
  return (
    <details>
      <summary>Overrule</summary>
      <form class="stack tight" onSubmit={submit}>
        <div class="pair">
          <TextField label={label} placeholder={String(value)} value={typed} onInput={setTyped} />
          <TextField label="Reason" value={reason} onInput={setReason} />
        </div>
        {sent?.ok === false && <Problems problems={sent.problems} />}
        <div class="cluster">
          <Button submit disabled={!typed.trim() || !reason.trim()}>
            Change it
          </Button>
          {overruled !== undefined && onLift && (
            <Button variant="quiet" onClick={onLift}>
              Follow the rules again
            </Button>
          )}
        </div>
      </form>
    </details>
  );
}
