import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, Dialog, Icon, worded } from "../kit";
import type { ScreenModule } from "../screen";
import type { FoundScreen } from "./find-screen";
import type { LogLine } from "./playback";
import "./log.css";

const NEAR_THE_END = 60;

type Table = Parameters<NonNullable<ScreenModule["forLog"]>>[2];

/** The lines as the game lets them stay written. */
export function written(lines: LogLine[], { module }: FoundScreen, table: Table): LogLine[] {
  const wording = module?.logWording?.(table) ?? module?.wording;
  return lines
    .map((line) => ({ ...line, text: worded(line.text_data, wording) }))
    .map((line) => ({ ...line, text: module?.forLog?.(line.event, line.text, table) ?? line.text }))
    .filter((line) => line.text);
}

/** A list that stays scrolled to its end, unless the reader has scrolled back. */
export function Scroll({ label, children }: { label: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) element.current?.scrollTo(0, element.current.scrollHeight);
  });
  return (
    <section
      ref={element}
      class="scroll"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: list }) => {
        following.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END;
      }}
    >
      {children}
    </section>
  );
}

export function Log({ lines }: { lines: LogLine[] }) {
  const last = lines.at(-1)?.step;
  return (
    <Scroll label="What happened">
      {!lines.length && <p class="soft">Nothing has happened yet.</p>}
      <ol class="log">
        {lines.map((line, index) => (
          <li
            key={line.id}
            class={classes(line.step === last && "latest", line.step !== lines[index - 1]?.step && "opens")}
          >
            {line.text}
          </li>
        ))}
      </ol>
    </Scroll>
  );
}

/** The log where there is no room for it: the last sentence, which opens the rest. */
export function LastLine({ lines }: { lines: LogLine[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="last-line" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="log" />
        <span>{lines.at(-1)?.text ?? "Nothing has happened yet."}</span>
      </button>
      {open && (
        <Dialog title="What happened" class="sheet" onClose={() => setOpen(false)}>
          <Log lines={lines} />
        </Dialog>
      )}
    </>
  );
}
