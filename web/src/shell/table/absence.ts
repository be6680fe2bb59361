import { useEffect, useState } from "preact/hooks";
import type { Session } from "./session";

// The server allows it sooner, but a phone that drops out for a moment shouldn't lose its seat.
const LONG_AWAY_SECONDS = 60;

/** Whether a seat's person has been gone for long enough that the others may fill the seat. */
export function useIsLongAway(session: Session, seat: number): boolean {
  const [checks, setChecks] = useState(0);
  const away = session.table.value.seats[seat]?.seconds_away;
  const longAt = typeof away === "number" ? session.tableAt + (LONG_AWAY_SECONDS - away) * 1000 : Infinity;
  const isLong = performance.now() >= longAt;
  useEffect(() => {
    if (isLong || longAt === Infinity) return;
    const timer = setTimeout(() => setChecks(checks + 1), longAt - performance.now() + 1);
    return () => clearTimeout(timer);
  }, [longAt, checks]);
  return isLong;
}
