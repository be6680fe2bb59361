import { useEffect, useState } from "preact/hooks";
import { LOCALE, say } from "../shell/kit";

/** Draws the component again each second. */
export function useEverySecond(): void {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
}

/** Of a time in Unix seconds. */
export function dateOf(at: number): string {
  return new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" }).format(at * 1000);
}

/** "3 days", "5 hours" or "20 minutes" */
export function duration(seconds: number): string {
  const minutes = Math.max(0, Math.round(seconds / 60));
  if (minutes < 120) return say("page-club-minutes", { count: minutes });
  const hours = Math.round(minutes / 60);
  return hours < 48
    ? say("page-club-hours", { count: hours })
    : say("page-club-days", { count: Math.round(hours / 24) });
}
