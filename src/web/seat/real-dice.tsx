import { computed, signal } from "@preact/signals";
import { Check, Delete, Dices, Hand } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dieName } from "../../dice/expression.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import type { Call } from "../../rules/roll.ts";
import { withDice } from "../../rules/throws.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Die } from "../parts/thrown.tsx";
import { preference } from "../preference.ts";
import { table } from "./table.ts";

const wished = preference("real-dice", [false, true]);
const allowed = computed(() => table.value?.seat.role === "gm" || !table.value?.view.settings.rolledOnly);

/** While it is on, every roll asks for the faces of real dice. */
export const realDice = computed(() => wished.value && allowed.value);

interface Answer {
  readonly faces: readonly number[];
  readonly rollTheRest?: boolean;
}

interface Question {
  readonly call: Call;
  answer(answer: Answer | undefined): void;
}

const question = signal<Question | undefined>(undefined);

/** Opens the keypad. Nothing comes back if it is closed. */
export function askForFaces(call: Call): Promise<Answer | undefined> {
  question.peek()?.answer(undefined);
  return new Promise((resolve) => {
    question.value = {
      call,
      answer(answer) {
        question.value = undefined;
        resolve(answer);
      },
    };
  });
}

/** What a plain "Roll" button says, so that the keypad is no surprise. */
export const rollLabel = computed(() => (realDice.value ? "Enter dice" : "Roll"));

/** Goes beside a button that rolls. */
export function RealDiceToggle(): VNode | null {
  if (!allowed.value) return null;
  function flip(): void {
    wished.value = !wished.value;
  }
  return (
    <Button variant="quiet" icon={realDice.value ? Check : Hand} pressed={realDice.value} onClick={flip}>
      Real dice
    </Button>
  );
}

export function DiceKeypad(): VNode | null {
  return question.value ? <Keypad key={question.value} {...question.value} /> : null;
}

function readFace(text: string, { label, sides, first = 1 }: Call): Result<readonly number[]> {
  if (!/^-?\d+$/.test(text.trim()))
    return unreadable("bad-face", `Type the number on the die, from ${first} to ${first + sides - 1}.`);
  return withDice({ random: () => 1, typed: [Number(text)] }, (dice) => ok(dice.faces({ label, sides, first })));
}

/** A die with no more sides than this gets a key for each face. */
const FEW_SIDES = 12;

function Keypad({ call, answer }: Question): VNode {
  const { label, sides, first = 1, count = 1 } = call;
  const [faces, setFaces] = useState<readonly number[]>([]);
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();

  function enter(typed: string): void {
    const face = readFace(typed, call);
    setText("");
    setFault(face.ok ? undefined : face.problems[0]?.message);
    if (!face.ok) return;
    const all = [...faces, ...face.value];
    if (all.length === count) answer({ faces: all });
    else setFaces(all);
  }

  const key = (digit: number, press: () => void): VNode => (
    <Button key={digit} class="figure" onClick={press}>
      {digit}
    </Button>
  );
  const digit = (value: number): VNode => key(value, () => setText(text + value));
  const rollForMe = (
    <Button wide icon={Dices} onClick={() => answer({ faces, rollTheRest: true })}>
      Roll for me
    </Button>
  );
  return (
    <Dialog
      title={`Roll ${count > 1 ? count : ""}${dieName(call)}`}
      eyebrow={label}
      footer={rollForMe}
      onClose={() => answer(undefined)}
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          enter(text);
        }}
      >
        {count > 1 && (
          <p class="cluster">
            {faces.map((face, index) => (
              <Die key={index} face={face} sides={sides} />
            ))}
            <span class="muted">{`Die ${faces.length + 1} of ${count}`}</span>
          </p>
        )}
        <input
          class="input figure keypad-face"
          aria-label="Face rolled"
          aria-invalid={fault !== undefined}
          placeholder={`${first} to ${first + sides - 1}`}
          inputMode="none"
          autocomplete="off"
          autofocus
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        {fault && (
          <p class="small danger" role="alert">
            {fault}
          </p>
        )}
        <div class="keypad">
          {sides <= FEW_SIDES ? (
            Array.from({ length: sides }, (_, index) => key(index + first, () => enter(String(index + first))))
          ) : (
            <>
              {[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit)}
              <Button icon={Delete} label="Delete a digit" onClick={() => setText(text.slice(0, -1))} />
              {digit(0)}
              <Button submit variant="primary" icon={Check} label="Enter" />
            </>
          )}
        </div>
      </form>
    </Dialog>
  );
}
