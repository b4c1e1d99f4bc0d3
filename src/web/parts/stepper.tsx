import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { announce } from "./notices.tsx";
import { useRepeating } from "./repeating.ts";

interface StepperProps {
  /** Shown, and the buttons are "Raise" and "Lower" this. */
  readonly name: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** What the next step costs, shown on the button that takes it. */
  readonly price?: number | string;
  /** A line under the name. */
  readonly detail?: ComponentChildren;
  /** Shown in place of the bare value. */
  readonly shown?: ComponentChildren;
  readonly disabled?: boolean;
  readonly onChange: (value: number) => unknown;
}

export function Stepper(props: StepperProps): VNode {
  const { name, value, min = -Infinity, max = Infinity, step = 1, price, detail, shown, disabled, onChange } = props;
  const mayLower = !disabled && value > min;
  const mayRaise = !disabled && value < max;
  function change(next: number): void {
    onChange(next);
    announce(`${name} ${next}`);
  }
  const lower = useRepeating(() => mayLower && change(Math.max(min, value - step)));
  const raise = useRepeating(() => mayRaise && change(Math.min(max, value + step)));
  // A button at its limit is not `disabled`, which would throw the keyboard's focus away.
  return (
    <fieldset class="stepper" aria-label={name}>
      <span class="stepper-name">
        {name}
        {detail !== undefined && <small>{detail}</small>}
      </span>
      <button
        type="button"
        class="button icon stepper-step"
        aria-label={`Lower ${name}`}
        aria-disabled={!mayLower}
        {...lower}
      >
        <Minus size={16} />
      </button>
      <span class="stepper-value figure">{shown ?? value}</span>
      <button
        type="button"
        class="button icon stepper-step"
        aria-label={`Raise ${name}`}
        aria-description={price === undefined ? undefined : `Costs ${price}`}
        aria-disabled={!mayRaise}
        data-price={mayRaise ? price : undefined}
        {...raise}
      >
        <Plus size={16} />
      </button>
    </fieldset>
  );
}
