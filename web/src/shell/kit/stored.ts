import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "tumbledown.v1.";

/** Counts this tab's writes, for whatever must follow them. */
export const storedChanges = signal(0);

export function readStored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

export function writeStored(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. The page still works; it only forgets.
  }
  storedChanges.value = storedChanges.peek() + 1;
}

/** The stored names that begin with `start`. */
export function storedNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A setting that this browser remembers. Make it once, at a module's top level. */
export function remembered(name: string, initial: boolean): Signal<boolean>;
export function remembered(name: string, initial: number): Signal<number>;
export function remembered(name: string, initial: string): Signal<string>;
export function remembered(name: string, initial: unknown): Signal<unknown> {
  const found = readStored(name);
  let last = typeof found === typeof initial ? found : initial;
  const setting = signal(last);
  effect(() => {
    if (setting.value === last) return;
    last = setting.value;
    writeStored(name, last);
  });
  return setting;
}
