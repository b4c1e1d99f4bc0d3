import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface FieldProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly placeholder?: string;
  readonly hint?: string;
  readonly error?: string;
  readonly disabled?: boolean;
  readonly autofocus?: boolean;
}

interface TextProps extends FieldProps {
  readonly value: string;
  readonly multiline?: boolean;
  /** One line of text, which is wrapped so that all of it shows. */
  readonly wraps?: boolean;
  readonly maxLength?: number;
  /** Offered while typing. Any other text will do. */
  readonly suggestions?: readonly string[];
  readonly inputMode?: "numeric" | "decimal" | "search";
  /** At each keystroke, for text that the screen holds. */
  readonly onInput?: (text: string) => unknown;
  /** After a pause in typing and on leaving, for text that the campaign holds. Return the promise of `send`. */
  readonly onSave?: (text: string) => unknown;
}

const PAUSE_MS = 350;

/** What is being typed stays as it is, caret and all, whatever happens to `value` meanwhile. */
export function TextField(props: TextProps): VNode {
  const { label, hideLabel, hint, error, multiline, wraps, onInput, onSave } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const unsaved = useRef<{ save: () => unknown; timer: number } | undefined>(undefined);
  const saving = useRef<unknown>(undefined);

  function flush(): void {
    const waiting = unsaved.current;
    if (!waiting) return;
    unsaved.current = undefined;
    clearTimeout(waiting.timer);
    saving.current = waiting.save();
  }

  useLayoutEffect(() => {
    addEventListener("pagehide", flush);
    return () => {
      removeEventListener("pagehide", flush);
      flush();
    };
  }, []);

  const control = {
    id,
    class: wraps ? "input wraps" : "input",
    value: draft ?? props.value,
    placeholder: props.placeholder,
    disabled: props.disabled,
    autofocus: props.autofocus,
    inputMode: props.inputMode,
    maxLength: props.maxLength ?? (multiline ? 50_000 : 200),
    autocomplete: "off",
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error || hint ? `${id}-hint` : undefined,
    onKeyDown: (event: KeyboardEvent) => wraps && event.key === "Enter" && event.preventDefault(),
    onInput({ currentTarget: { value: typed } }: { currentTarget: { value: string } }) {
      const text = wraps ? typed.replaceAll("\n", " ") : typed;
      onInput?.(text);
      if (!onSave) return;
      setDraft(text);
      clearTimeout(unsaved.current?.timer);
      unsaved.current = { save: () => onSave(text), timer: window.setTimeout(flush, PAUSE_MS) };
    },
    async onBlur() {
      flush();
      await saving.current;
      if (document.activeElement?.id !== id) setDraft(undefined);
    },
  };
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "sr-only" : "eyebrow"}>
        {label}
      </label>
      {multiline || wraps ? (
        <textarea {...control} />
      ) : (
        <input type="text" list={props.suggestions && `${id}-list`} {...control} />
      )}
      {props.suggestions && (
        <datalist id={`${id}-list`}>
          {props.suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
      {(error || hint) && (
        <p id={`${id}-hint`} class={error ? "small danger" : "small muted"}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

interface NumberProps extends FieldProps {
  readonly value: number | undefined;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number | "any";
  /** At each keystroke. Nothing, while the field is empty or its text is not a number within the limits. */
  readonly onChange: (value: number | undefined) => unknown;
}

export function NumberField({ label, hideLabel, hint, error, value, onChange, ...input }: NumberProps): VNode {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; fault: string }>();
  const fault = error || draft?.fault;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "sr-only" : "eyebrow"}>
        {label}
      </label>
      <input
        {...input}
        id={id}
        type="number"
        class="input figure"
        value={draft?.text ?? value ?? ""}
        aria-invalid={fault ? true : undefined}
        aria-describedby={fault || hint ? `${id}-hint` : undefined}
        onInput={({ currentTarget: { value: text, valueAsNumber, validationMessage } }) => {
          setDraft({ text, fault: validationMessage });
          onChange(text === "" || validationMessage ? undefined : valueAsNumber);
        }}
        onBlur={() => draft?.fault || setDraft(undefined)}
      />
      {(fault || hint) && (
        <p id={`${id}-hint`} class={fault ? "small danger" : "small muted"}>
          {fault || hint}
        </p>
      )}
    </div>
  );
}
