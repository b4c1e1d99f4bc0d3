import { Delete } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Notation } from "../../dice/expression.ts";
import { readingOf } from "../../dice/reading.ts";
import { DiceError } from "../../dice/refusal.ts";
import { Button } from "../parts/parts.ts";
import { withBonus, withDie } from "./keys.ts";

const SIDES = [4, 6, 8, 10, 12, 20, 100];

interface FieldProps {
  readonly text: string;
  readonly read: Notation | DiceError;
  /** It has just been rolled, so a die's key starts a new roll. */
  readonly isSpent: boolean;
  readonly onChange: (text: string) => void;
}

/** Notation, typed or tapped in, with how it is read or what is wrong with it. */
export function NotationField({ text, read, isSpent, onChange }: FieldProps): VNode {
  const id = useId();
  const fault = read instanceof DiceError && text.trim() !== "" ? read : undefined;
  return (
    <div class="stack tight">
      <input
        class="input figure tray-notation"
        aria-label="Dice notation"
        aria-invalid={fault !== undefined}
        aria-describedby={id}
        placeholder="4d6kh3+2"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
        // On a phone the keyboard would cover the keys.
        autofocus={matchMedia("(pointer: fine)").matches}
        value={text}
        onFocus={({ currentTarget }) => isSpent && currentTarget.select()}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <div class="tray-keys">
        {SIDES.map((sides) => (
          <Button key={sides} class="figure" onClick={() => onChange(withDie(isSpent ? "" : text, sides))}>
            {`d${sides}`}
          </Button>
        ))}
        <Button class="figure" onClick={() => onChange(withBonus(text, -1))}>
          −1
        </Button>
        <Button class="figure" onClick={() => onChange(withBonus(text, 1))}>
          +1
        </Button>
        <Button icon={Delete} label="Clear" onClick={() => onChange("")} />
      </div>
      <div id={id} class="small">
        {fault && (
          <>
            <pre class="tray-pointer" aria-hidden="true">
              {fault.pointer(30)}
            </pre>
            <p class="danger">{fault.message}</p>
          </>
        )}
        {!(read instanceof DiceError) && <p class="muted">{readingOf(read)}</p>}
      </div>
    </div>
  );
}
