import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { classes, Dialog, Icon, say, type Text, worded } from "../kit";
import type { ScreenModule, TableFacts } from "../screen";
import { type FoundScreen, logWordingOf } from "./find-screen";
import type { LogEntry, Playback } from "./playback";
import "./log.css";

const NEAR_THE_END = 60;

export interface LogLine {
  id: number;
  step: number;
  text: string;
}

function folded(entries: LogEntry[], fold: ScreenModule["foldLog"]): LogEntry[] {
  const lines: LogEntry[] = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    const both = last && fold?.(last.text_data, entry.text_data);
    if (both) lines.pop();
    lines.push({ ...entry, text_data: both ?? entry.text_data });
  }
  return lines;
}

/** The log in the wording that the game's screen asks for. */
export function useLogLines(game: GameInfo, playback: Playback, { module }: FoundScreen, table: TableFacts): LogLine[] {
  const [entries, sight] = [playback.log.value, playback.shown.value?.sights[0]];
  const wording = (sight && logWordingOf(game, table, sight.view)) ?? module?.wording;
  // The plain screen draws nothing, so its log keeps the lines that a game's own screen leaves out.
  const wordsOf = (text: Text) => worded(text, wording) || (module ? "" : worded(text));
  return useMemo(
    () =>
      folded(entries, module?.foldLog)
        .map(({ id, step, text_data }) => ({ id, step, text: wordsOf(text_data) }))
        .filter((line) => line.text),
    [entries, wording],
  );
}

/** A list that stays scrolled to its end, unless the reader has scrolled back. */
export function ScrollingList({ label, children }: { label: string; children: ComponentChildren }) {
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
    <ScrollingList label={say("page-play-log")}>
      {!lines.length && <p class="soft">{say("page-play-log-empty")}</p>}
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
    </ScrollingList>
  );
}

/** The log where there is no room for it: the last sentence, which opens the rest. */
export function LastLine({ lines }: { lines: LogLine[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="last-line" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="log" />
        <span>{lines.at(-1)?.text ?? say("page-play-log-empty")}</span>
      </button>
      {open && (
        <Dialog title={say("page-play-log")} class="sheet" onClose={() => setOpen(false)}>
          <Log lines={lines} />
        </Dialog>
      )}
    </>
  );
}
