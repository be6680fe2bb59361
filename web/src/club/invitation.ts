import { signal } from "@preact/signals";

/** The invitation that came in a link, until a profile is made with it. */
export const invitation = signal("");

/** Reads a secret from the address, and takes it out of the address bar and the history. */
export function takeFromAddress(name: string): string {
  const found = new URLSearchParams(location.hash.slice(1)).get(name);
  if (found) history.replaceState(null, "", location.pathname + location.search);
  return found ?? "";
}
