import { useEffect, useRef } from "preact/hooks";

const DELAY_MS = 450;
const INTERVAL_MS = 130;

type Handler = "onClick" | "onPointerDown" | "onPointerUp" | "onPointerLeave" | "onPointerCancel" | "onContextMenu";

/** The handlers of a button that acts once when tapped, and again and again while it is held. */
export function useRepeating(act: () => unknown): Record<Handler, (event: MouseEvent) => unknown> {
  const held = useRef({ act, timer: 0, hasRepeated: false }).current;
  held.act = act;
  const stop = (): void => clearTimeout(held.timer);
  function repeat(): void {
    held.hasRepeated = true;
    held.timer = window.setTimeout(repeat, INTERVAL_MS);
    held.act();
  }
  useEffect(() => stop, []);
  return {
    onPointerDown({ button }) {
      stop();
      held.hasRepeated = false;
      if (button === 0) held.timer = window.setTimeout(repeat, DELAY_MS);
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    onContextMenu: (event) => event.preventDefault(),
    // The click that ends a hold is no further step. A key's click has no `detail`.
    onClick: ({ detail }) => (held.hasRepeated && detail > 0) || act(),
  };
}
