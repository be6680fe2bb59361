import { useEffect, useState } from "preact/hooks";
import { say } from "../kit";
import { myTable } from "../my-tables";
import type { Session } from "./session";

/** The key that lets this device take a free seat, from the server or from the address. */
export function useInvite(session: Session): string | null {
  const [, setHash] = useState(location.hash);
  // A new invitation to the same table, pasted into this tab, doesn't reload it.
  useEffect(() => {
    const onChange = () => setHash(location.hash);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  const url = new URL(session.welcome.value?.invite_url ?? location.href);
  return new URLSearchParams(url.hash.slice(1)).get("invite");
}

/** For someone who came to play and has no seat: why they are watching. */
export function useWhyWatching(session: Session): string | null {
  const invite = useInvite(session);
  const [welcome, { id, seats, status }] = [session.welcome.value, session.table.value];
  const hasRoom = seats.some((seat) => !seat.taken);
  if (!welcome || welcome.seats.length) return null;
  if (myTable(id)?.tokens.length) {
    if (!hasRoom) return say("page-lobby-seat-given-away");
    return invite ? say("page-lobby-seat-freed-sit") : say("page-lobby-seat-freed");
  }
  if (!invite || hasRoom || welcome.host) return null;
  return status === "over" ? say("page-lobby-too-late-over") : say("page-lobby-too-late");
}
