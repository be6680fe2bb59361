import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether the key belongs to what has the focus: typing in a field, or Enter and Space on a button. */
export function isTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  if (document.querySelector("dialog[open], .game-area[inert]")) return true;
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("input, textarea, select")) return true;
  return (event.key === "Enter" || event.key === " ") && target.closest("button, a, summary") !== null;
}

/** Listens for shortcuts anywhere on the page, except in chat, fields and dialogs. Return true for a key that was used. */
export function useKeys(listener: (event: KeyboardEvent) => boolean | undefined): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!isTaken(event) && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
