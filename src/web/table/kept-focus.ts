import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Puts the keyboard where play goes on: the innermost `data-resume` of the first thing that has one. */
export function resume(within: Element | null): void {
  const outer = within?.querySelector<HTMLElement>("[data-resume]");
  const place = outer?.querySelector<HTMLElement>("[data-resume]") ?? outer;
  (place ?? document.querySelector("h1"))?.focus({ preventScroll: true });
}

/** Most buttons of a scene vanish once pressed, which would send the keyboard back to the top of the page. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let last: Element | null = null;
    const note = (): void => {
      last = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      const isLost = last && (!last.isConnected || last.matches(":disabled, .resting *"));
      if (isLost && [document.body, last].includes(document.activeElement)) resume(area.current);
    });
    if (area.current) observer.observe(area.current, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    document.addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      document.removeEventListener("focusin", note);
    };
  }, []);
  return area;
}
