import type { Session } from "../../shell/table/session";
import { useEverySecond } from "../time";

/** The seconds until a slow move is late, or until whoever hasn't come loses. */
export function useSecondsLeft(session: Session): number | null {
  useEverySecond();
  const { due_in } = session.table.value;
  return due_in === null ? null : Math.max(0, Math.round(due_in - (performance.now() - session.tableAt) / 1000));
}
