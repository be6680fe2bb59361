import { useMemo } from "preact/hooks";

let made = 0;

/** Preact's `useId` starts again in each root, and a game's screen is a root of its own. */
export function useUniqueId(): string {
  return useMemo(() => `unique-${++made}`, []);
}
