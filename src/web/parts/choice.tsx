import { Check } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  /** A price or a chance, in small type. */
  readonly hint?: string;
  readonly disabled?: boolean;
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly options: readonly Choice<T>[];
  readonly value: T | undefined;
  readonly disabled?: boolean;
  readonly onChange: (value: T) => unknown;
}

/** One of a few, all in view. */
export function Segmented<T>({ label, hideLabel, options, value, disabled, onChange }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={hideLabel ? "sr-only" : "eyebrow"}>{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label class="choice" key={option.value}>
            <span>
              {option.label} {option.hint && <small>{option.hint}</small>}
            </span>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many, in the platform's own menu. */
export function Select<T>({ label, hideLabel, options, value, disabled, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "sr-only" : "eyebrow"}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        disabled={disabled}
        value={chosen}
        onChange={({ currentTarget }) => {
          const option = options[Number(currentTarget.value)];
          if (option) onChange(option.value);
        }}
      >
        {chosen < 0 && <option value={-1}>Choose…</option>}
        {options.map((option, index) => (
          <option key={option.value} value={index} disabled={option.disabled}>
            {option.hint ? `${option.label} · ${option.hint}` : option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface ChipProps {
  readonly children: ComponentChildren;
  readonly hint?: string;
  /** Left out, the chip is a plain button. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => unknown;
}

export function Chip({ children, hint, pressed, disabled, onClick }: ChipProps): VNode {
  return (
    <button type="button" class="chip" aria-pressed={pressed} disabled={disabled} onClick={() => onClick()}>
      {pressed && <Check size={14} strokeWidth={2.5} />}
      {children} {hint && <small class="figure">{hint}</small>}
    </button>
  );
}

export function Chips(props: { label: string; hideLabel?: boolean; children: ComponentChildren }): VNode {
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? "sr-only" : "eyebrow"}>{props.label}</legend>
      <div class="cluster">{props.children}</div>
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => unknown;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
