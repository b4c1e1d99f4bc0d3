import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Choice } from "./choice.tsx";

interface TabsProps<T> {
  readonly label: string;
  readonly tabs: readonly Pick<Choice<T>, "value" | "label">[];
  readonly value: T;
  readonly onChange: (value: T) => unknown;
  /** The content of the chosen tab. */
  readonly children: ComponentChildren;
}

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<T>({ label, tabs, value, onChange, children }: TabsProps<T>): VNode {
  const id = useId();
  const chosen = tabs.findIndex((tab) => tab.value === value);
  function move({ key }: KeyboardEvent): void {
    const index = (chosen + (MOVES[key] ?? 0) + tabs.length) % tabs.length;
    const next = tabs[index];
    if (!next || index === chosen) return;
    onChange(next.value);
    document.getElementById(`${id}-${index}`)?.focus();
  }
  return (
    <div class="stack">
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div class="stack" role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}
