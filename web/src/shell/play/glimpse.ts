import { useEffect, useState } from "preact/hooks";

const GLIMPSE_MS = 8000;

/** A sentence that players must remember. Each seat at this device sees it once, for a few seconds. */
export function useGlimpse(viewSeat: number | null): [glimpse: string | null, show: (text: string) => void] {
  const [glimpse, setGlimpse] = useState<{ text: string; seenBy: number[] } | null>(null);
  const text = glimpse && viewSeat !== null && !glimpse.seenBy.includes(viewSeat) ? glimpse.text : null;
  useEffect(() => {
    if (text === null || viewSeat === null) return;
    const timer = setTimeout(
      () => setGlimpse((now) => now && { ...now, seenBy: [...now.seenBy, viewSeat] }),
      GLIMPSE_MS,
    );
    return () => clearTimeout(timer);
  }, [glimpse, viewSeat]);
  return [text, (next) => setGlimpse({ text: next, seenBy: [] })];
}
