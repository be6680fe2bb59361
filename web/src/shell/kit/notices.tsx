import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "./say";

interface Line {
  id: number;
  text: string;
}

let lastId = 0;
const spoken = signal<Line[]>([]);
const shown = signal<Line | null>(null);

/** Says something to a screen reader alone. The shell already announces each event's sentence, and the turn. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-7), { id: ++lastId, text }];
}

/** Shows a short message for a few seconds, and announces it. */
export function toast(text: string): void {
  const line = { id: ++lastId, text };
  shown.value = line;
  announce(text);
  setTimeout(
    () => {
      if (shown.peek() === line) shown.value = null;
    },
    2500 + text.length * 45,
  );
}

function Toast({ text }: { text: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  // Only a popover can lie above an open dialog.
  useLayoutEffect(() => element.current?.showPopover?.(), []);
  return (
    <p ref={element} class="toast" popover="manual" aria-hidden="true">
      {text}
    </p>
  );
}

/** A live region for what is announced from now on. A modal dialog silences the page's, so it needs its own. */
export function Announcer() {
  const [since] = useState(lastId);
  return (
    <div class="sr-only" role="log" aria-live="polite" aria-label={say("page-common-announcements")}>
      {spoken.value.map((line) => line.id > since && <p key={line.id}>{line.text}</p>)}
    </div>
  );
}

export function Notices() {
  return (
    <>
      <Announcer />
      {shown.value && <Toast key={shown.value.id} text={shown.value.text} />}
    </>
  );
}
