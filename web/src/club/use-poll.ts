import { useEffect } from "preact/hooks";

/** Calls `ask` now and whenever the tab is shown again, and `delay()` milliseconds after each answer. */
export function usePoll(ask: () => Promise<unknown>, delay: () => number, keys: unknown[]): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const listening = new AbortController();
    const poll = async () => {
      clearTimeout(timer);
      await ask();
      clearTimeout(timer);
      if (!listening.signal.aborted && Number.isFinite(delay())) timer = setTimeout(poll, delay());
    };
    document.addEventListener("visibilitychange", () => document.hidden || poll(), { signal: listening.signal });
    void poll();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, keys);
}
