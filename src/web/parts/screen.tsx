import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes.ts";

interface ScreenProps {
  readonly title: string;
  readonly eyebrow?: ComponentChildren;
  /** A line under the title. */
  readonly detail?: ComponentChildren;
  /** Before the title, where there is room. */
  readonly emblem?: ComponentChildren;
  readonly actions?: ComponentChildren;
  /** Links to the screen's parts, at the foot of the band. */
  readonly tabs?: readonly { readonly label: string; readonly href: string; readonly current: boolean }[];
  readonly class?: string;
  readonly children: ComponentChildren;
}

let hasArrived = false;

/** Names the window, and starts a new screen at its top with the focus on its heading, as a new page would. */
export function useArrival(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useLayoutEffect(() => {
    if (hasArrived) {
      scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
    }
    hasArrived = true;
  }, []);
  return heading;
}

/** Escape leads back to the title from anywhere on a long screen, which puts its actions and tabs a Tab away. */
function useEscapeTo(heading: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function onKey({ key, repeat }: KeyboardEvent): void {
      // In a dialog or a field, the key has its own use.
      if (key !== "Escape" || repeat || document.querySelector("dialog[open], :focus:is(:read-write, select)")) return;
      scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** A screen's title band, and its content. */
export function Screen({ title, eyebrow, detail, emblem, actions, tabs, class: own, children }: ScreenProps): VNode {
  const heading = useArrival(`${title} · Setpiece`);
  useEscapeTo(heading);
  return (
    <div class={classes("screen", own)}>
      <div class="band title-band">
        <div class="wrap">
          <div class="title-line">
            {emblem}
            <div class="title-text">
              {eyebrow && <p class="eyebrow">{eyebrow}</p>}
              <h1 ref={heading} tabIndex={-1}>
                {title}
              </h1>
              {detail && <p class="title-detail">{detail}</p>}
            </div>
            {actions && <div class="title-actions no-print">{actions}</div>}
          </div>
          {tabs && (
            <nav class="tabs" aria-label="Parts of this screen">
              {tabs.map(({ label, href, current }) => (
                <a key={href} href={href} aria-current={current ? "page" : undefined}>
                  {label}
                </a>
              ))}
            </nav>
          )}
        </div>
      </div>
      <div class="wrap screen-body stack">{children}</div>
    </div>
  );
}
