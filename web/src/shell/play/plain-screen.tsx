import { useEffect, useRef, useState } from "preact/hooks";
import type { Sight } from "../../generated/tables";
import { PlayerPlate, Problem, Prompt, play, say, type Text, worded } from "../kit";
import { type TableProps, useEventPlayer } from "../screen";
import { inColumns } from "./columns";
import { logWordingOf } from "./find-screen";
import { useGlimpse } from "./glimpse";
import { useHint } from "./hint";
import { OfferForm } from "./offer-form";
import type { Playback } from "./playback";
import "./plain-screen.css";

const READING_MS = 450;

/** For the shell's own two screens, which draw any game from what the server says of it. */
export interface SightScreenProps extends TableProps {
  sight: Sight;
  playback: Playback;
  notice?: string;
}

/** A sentence wraps. A row of a table, or of a map, which comes as a string, scrolls sideways instead. */
function Drawing({ lines, wording }: { lines: Text[]; wording?: string }) {
  const words = lines.map((line) => worded(line, wording));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre tabIndex={0}>
      {inColumns(words).map((line, row) => (
        <span key={row} class={typeof lines[row] === "string" || words[row]?.includes("\t") ? undefined : "sentence"}>
          {row ? `\n${line}` : line}
        </span>
      ))}
    </pre>
  );
}

/** Any game in words: the server's drawing of the table, and a form for each offer. */
export function PlainScreen(props: SightScreenProps) {
  const { sight, step, viewSeat, busy } = props;
  const [said, setSaid] = useState("");
  const hint = useHint(props);
  const offers = useRef<HTMLDivElement>(null);
  const wording = logWordingOf(props.game, props, sight.view);
  const [glimpse, showGlimpse] = useGlimpse(viewSeat);
  useEventPlayer(props.playback, async (_event, { text, text_data, wait }) => {
    if (!text) return;
    const lasting = worded(text_data, wording) || text;
    if (wording === "covered" && lasting !== text) showGlimpse(text);
    setSaid(lasting);
    play("place", { volume: 0.5 });
    await wait(READING_MS);
  });
  useEffect(() => setSaid(""), [props.jumps]);
  // The button that was pressed has gone, and the keyboard's place with it.
  useEffect(() => {
    if (!busy && document.activeElement === document.body) offers.current?.querySelector("button")?.focus();
  }, [step, viewSeat, busy]);

  return (
    <div class="plain-screen">
      <div class="stack">
        <Problem>{props.notice}</Problem>
        <div class="plain-plates">
          {props.seats.map((_, seat) => (
            <PlayerPlate key={seat} table={props} seat={seat} />
          ))}
        </div>
        <Drawing lines={sight.text_data ?? []} wording={wording} />
        {said && <Prompt waiting>{said}</Prompt>}
        {glimpse && <Prompt title={say("page-play-remember")}>{glimpse}</Prompt>}
        <div ref={offers} class="plain-offers">
          {sight.offers.map((offer, index) => (
            <OfferForm
              key={`${viewSeat} ${JSON.stringify(offer.action)}`}
              game={props.game}
              offer={offer}
              label={worded(sight.labels_data?.[index] ?? "")}
              primary={sight.offers.length <= 6}
              busy={busy}
              act={props.act}
            />
          ))}
          {hint.button}
        </div>
        {hint.advice}
      </div>
    </div>
  );
}
