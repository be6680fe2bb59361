/** Whose profile this browser is signed in to. The club's code loads only where there is one, or on its own pages. */
import { signal } from "@preact/signals";
import { readStored, writeStored } from "./kit/stored";

export interface StoredProfile {
  version: 1;
  id: string;
  name: string;
  /** This device's key. */
  key: string;
}

function read(): StoredProfile | null {
  const stored = readStored("profile") as StoredProfile | null;
  const isWhole = stored?.version === 1 && [stored.id, stored.name, stored.key].every((x) => typeof x === "string");
  return isWhole ? stored : null;
}

export const profile = signal(read());

// Another tab has signed in or out.
addEventListener("storage", () => {
  const stored = read();
  if (stored?.key !== profile.peek()?.key) profile.value = stored;
});

export function keepProfile(kept: StoredProfile | null): void {
  writeStored("profile", kept);
  profile.value = kept;
}
