import { useEffect, useRef, useState } from "preact/hooks";
import type { Sight } from "../../generated/tables";
import { chanceOf, mixOf, percent } from "../advice";
import { Button, message, PlayerPlate, Problem, Prompt, play, say, worded } from "../kit";
import { type Advice, type ScreenProps, useEventPlayer } from "../screen";
import { logWordingOf } from "./find-screen";
import { useGlimpse } from "./glimpse";
import { OfferForm } from "./offer-form";
import "./plain-screen.css";

const READING_MS = 450;

function Hint({ advice }: { advice: Advice<unknown> }) {
  const plays = mixOf(advice)
    .slice(0, 5)
    .map(({ label, label_data, share }) =>
      message("page-play-advice-play", { play: label_data ?? label, share: percent(share) }),
    );
  return (
    <p class="soft" role="status">
      {say("page-play-advice", { chance: chanceOf(advice), plays })}
    </p>
  );
}

/** Any game in words: the server's drawing of the table, and a form for each offer. */
export function PlainScreen(props: ScreenProps & { sight: Sight; notice?: string }) {
  const { sight, step, viewSeat, busy, hint } = props;
  const [said, setSaid] = useState("");
  const [advice, setAdvice] = useState<Advice<unknown> | null>(null);
  const offers = useRef<HTMLDivElement>(null);
  const wording = logWordingOf(props.game, props, sight.view);
  const [glimpse, showGlimpse] = useGlimpse(viewSeat);
  useEventPlayer(props, async (_event, { text, text_data, wait }) => {
    if (!text) return;
    const lasting = worded(text_data, wording) || text;
    if (wording === "covered" && lasting !== text) showGlimpse(text);
    setSaid(lasting);
    play("place", { volume: 0.5 });
    await wait(READING_MS);
  });
  useEffect(() => setAdvice(null), [step, viewSeat]);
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
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <pre tabIndex={0}>{sight.text_data?.map((line) => worded(line, wording)).join("\n")}</pre>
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
          {hint && sight.offers.length > 1 && (
            <Button kind="quiet" icon="hint" disabled={busy} onClick={async () => setAdvice(await hint())}>
              {say("page-play-hint")}
            </Button>
          )}
        </div>
        {advice && <Hint advice={advice} />}
      </div>
    </div>
  );
}
