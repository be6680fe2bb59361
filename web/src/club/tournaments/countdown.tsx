import { LOCALE } from "../../shell/kit";
import { minutesAndSeconds } from "../../shell/table/clock-view";
import { useEverySecond } from "../time";

const HOUR = 3600;
// As long as a round can be.
export const LONGEST_COUNTDOWN = 4 * HOUR;

function timeLeft(seconds: number): string {
  const hours = Math.floor(seconds / HOUR);
  return hours ? `${hours}:${minutesAndSeconds(seconds % HOUR).padStart(5, "0")}` : minutesAndSeconds(seconds);
}

/** The time until a moment by the server's clock, or if that is far off, its day and time. */
export function Countdown({ until, now }: { until: number; now(): number }) {
  useEverySecond();
  const left = Math.max(0, Math.round(until - now()));
  const day = new Intl.DateTimeFormat(LOCALE, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return <b class="countdown">{left > LONGEST_COUNTDOWN ? day.format(until * 1000) : timeLeft(left)}</b>;
}
