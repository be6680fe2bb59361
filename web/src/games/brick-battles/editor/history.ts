/** The drawing and its undo history, which this browser keeps. */
import { useState } from "preact/hooks";
import { readStored, writeStored } from "../../../shell/kit/stored";
import type { Drawing } from "../types";

const STORED = "map-editor.brick-battles";
const MOST_STEPS = 50;

export interface History {
  past: Drawing[];
  now: Drawing;
  future: Drawing[];
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const isRenamed = (a: Drawing | undefined, b: Drawing) => a !== undefined && same({ ...a, name: b.name }, b);

export function storedHistory(): History | undefined {
  const found = readStored(STORED) as Partial<History> | null;
  const isSound = Array.isArray(found?.now?.rows) && Array.isArray(found.past) && Array.isArray(found.future);
  return isSound ? (found as History) : undefined;
}

/** The letters of a name that is being typed make one step. */
export function after(history: History | undefined, now: Drawing): History {
  if (!history) return { past: [], now, future: [] };
  if (same(history.now, now)) return history;
  const isTyping = isRenamed(history.now, now) && isRenamed(history.past.at(-1), now);
  return { past: isTyping ? history.past : [...history.past, history.now].slice(-MOST_STEPS), now, future: [] };
}

export function undone(history: History): History {
  const { past, now, future } = history;
  const earlier = past.at(-1);
  return earlier ? { past: past.slice(0, -1), now: earlier, future: [now, ...future] } : history;
}

export function redone(history: History): History {
  const [later, ...future] = history.future;
  return later ? { past: [...history.past, history.now], now: later, future } : history;
}

export function useHistory(first: History): [History, (step: (before: History) => History) => void] {
  const [history, setHistory] = useState(first);
  const change = (step: (before: History) => History) => setHistory((before) => keep(step(before)));
  return [history, change];
}

export function keep(history: History): History {
  writeStored(STORED, history);
  return history;
}
