import { useEffect } from "preact/hooks";

/** Keeps a screen that nobody touches from going to sleep. Browsers allow it only over HTTPS and on loopback. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden.
    function hold(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
