import { useLayoutEffect, useState } from "preact/hooks";

/** Follows a value one frame behind, so that the frame that shows a result holds nothing that could wait. */
export function useFrameLater<T>(value: T): T {
  const [shown, setShown] = useState(() => value);
  useLayoutEffect(() => {
    if (value !== shown) requestAnimationFrame(() => requestAnimationFrame(() => setShown(() => value)));
  }, [value, shown]);
  return shown;
}
