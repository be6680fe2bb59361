import { useEffect } from "preact/hooks";

/** Keeps the screen on, since a sleeping phone drops its connection. Browsers allow it only over HTTPS or locally. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = () => void held?.then((lock) => lock?.release());
    // The browser releases the lock whenever the page is hidden. It may refuse one, as when the battery is low.
    const take = () => {
      release();
      held = document.hidden ? undefined : navigator.wakeLock.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [wanted]);
}
