import { useEffect, useState } from "preact/hooks";

/** Follows a value one frame behind, so that the frame that shows a result holds nothing that could wait. */
export function useFrameLater<T>(value: T): T {
  const [shown, setShown] = useState(() => value);
  useEffect(() => {
    if (value !== shown) requestAnimationFrame(() => setShown(() => value));
  }, [value, shown]);
  return shown;
}
