import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface DisclosureProps {
  readonly summary: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Something seldom needed, folded under a line. It is not drawn until it is first opened. */
export function Disclosure({ summary, class: own, children }: DisclosureProps): VNode {
  const [isWanted, setWanted] = useState(false);
  return (
    <details class={own} onToggle={() => setWanted(true)}>
      <summary>{summary}</summary>
      {isWanted && children}
    </details>
  );
}
