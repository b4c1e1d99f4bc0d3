import { X } from "lucide-preact";
import { type ComponentChildren, createPortal, type VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button.tsx";
import { classes } from "./classes.ts";
import { dismissToast, raiseNotices } from "./notices.tsx";

interface DialogProps {
  readonly title: string;
  readonly eyebrow?: string;
  /** Stays in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
  readonly onClose: () => unknown;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, eyebrow, footer, wide, children, onClose }: DialogProps): VNode {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return;
    dismissToast();
    dialog.showModal();
    const lower = raiseNotices(dialog);
    return () => {
      lower();
      dialog.close();
    };
  }, []);
  // Outside whatever opened it, so that it takes none of that place's colours or layout.
  return createPortal(
    <dialog
      ref={element}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        if (event.target !== event.currentTarget) return;
        // Closing on the release keeps the tap from landing on whatever lies under the backdrop.
        event.currentTarget.addEventListener("click", ({ target }) => target === element.current && onClose(), {
          once: true,
        });
      }}
    >
      <div class="dialog-head">
        <div>
          {eyebrow && <p class="eyebrow">{eyebrow}</p>}
          <h2 id={id}>{title}</h2>
        </div>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {footer && <div class="dialog-foot">{footer}</div>}
    </dialog>,
    document.body,
  );
}
