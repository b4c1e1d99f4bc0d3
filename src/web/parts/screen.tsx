import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "./classes.ts";

interface ScreenProps {
  readonly title: string;
  readonly eyebrow?: ComponentChildren;
  /** A line under the title. */
  readonly detail?: ComponentChildren;
  readonly actions?: ComponentChildren;
  /** Links to the screen's parts, at the foot of the band. */
  readonly tabs?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A screen's title band, and its content. */
export function Screen({ title, eyebrow, detail, actions, tabs, class: own, children }: ScreenProps): VNode {
  useEffect(() => {
    document.title = `${title} · Setpiece`;
  }, [title]);
  return (
    <div class={classes("screen", own)}>
      <div class="band title-band">
        <div class="wrap">
          <div class="title-line">
            <div class="title-text">
              {eyebrow && <p class="eyebrow">{eyebrow}</p>}
              <h1 tabIndex={-1}>{title}</h1>
              {detail && <p class="title-detail">{detail}</p>}
            </div>
            {actions && <div class="title-actions no-print">{actions}</div>}
          </div>
          {tabs}
        </div>
      </div>
      <div class="wrap screen-body stack">{children}</div>
    </div>
  );
}
