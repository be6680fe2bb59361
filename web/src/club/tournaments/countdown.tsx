import { useEffect, useState } from "preact/hooks";
import { LOCALE } from "../../shell/kit";

const HOUR = 3600;

/** The minutes and seconds until a moment by the server's clock, or if that is far off, its day and time. */
export function Countdown({ until, now }: { until: number; now(): number }) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil(until - now()));
  const text =
    left > 4 * HOUR
      ? new Date(until * 1000).toLocaleString(LOCALE, { weekday: "long", hour: "numeric", minute: "2-digit" })
      : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return <b class="countdown">{text}</b>;
}
