import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface DisclosureProps {
  readonly summary: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/**
 * Something seldom needed, folded under a line. It is not drawn until it is first opened.
 * No `details`, since each new one has the browser rebuild its style sheets, in the frame that shows a result.
 */
export function Disclosure({ summary, class: own, children }: DisclosureProps): VNode {
  const [isOpen, setOpen] = useState<boolean>();
  return (
    <div class={own}>
      <button type="button" class="summary" aria-expanded={isOpen === true} onClick={() => setOpen(!isOpen)}>
        {summary}
      </button>
      {isOpen !== undefined && <div hidden={!isOpen}>{children}</div>}
    </div>
  );
}
