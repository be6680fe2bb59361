import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../generated/tables";
import {
  Button,
  classes,
  Icon,
  IconButton,
  reducedMotion,
  say,
  sayForGame,
  titleFromId,
  turnCount,
  useFollowUp,
  useQuestion,
  worded,
} from "../kit";
import { lazy } from "../lazy";
import { CoachButton } from "../learn/coach-button";
import type { LogLine } from "../play/log";
import { navigate } from "../router";
import { mySide } from "../seats";
import { whoWon } from "../status";
import { withWords } from "../with-words";
import type { Session } from "./session";
import "./game-over.css";

const AfterMatch = lazy(() => withWords("page-club", import("../../club/table/after-match")), { quiet: true });

// These endings are no limit of the game's own, and the log's last line explains them.
const STOPPED_BY_TABLE = ["abandoned", "out-of-time"];

const CONFETTI = Array.from({ length: 36 }, (_, index) => ({
  left: `${(index * 37) % 100}%`,
  animationDelay: `${(index * 53) % 900}ms`,
  animationDuration: `${1700 + ((index * 211) % 1300)}ms`,
}));

/** Asks for a rematch, or joins the one that was asked for, and goes there. */
function RematchButton({ session, size }: { session: Session; size?: "large" }) {
  const [wanted, setWanted] = useState(false);
  const { rematch } = session.table.value;
  useEffect(() => {
    if (wanted && rematch) navigate(`/t/${rematch}${location.search}`);
  }, [wanted, rematch]);

  const playing = session.mine.value.length > 0;
  if (!playing && !rematch) return null;
  const ask = async () => {
    setWanted(true);
    if (!rematch) setWanted(await session.command({ type: "rematch" }));
  };
  return (
    <Button kind="primary" size={size} icon="again" disabled={wanted} onClick={ask}>
      {rematch && !wanted ? say(`page-table-${playing ? "join" : "watch"}-rematch`) : say("page-table-rematch")}
    </Button>
  );
}

/** The winner's screen. It can be put aside for a last look at the table. */
export function GameOver({ session, result, lines }: { session: Session; result: Result; lines: LogLine[] }) {
  const [aside, setAside] = useState(false);
  useQuestion("result");
  useFollowUp(aside);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input")) card.current?.focus();
  }, [aside]);
  const { id, seats, rematch, terms } = session.table.value;
  if (aside) {
    return (
      <div class="game-over-aside">
        <Button kind={rematch ? "plain" : "primary"} icon="trophy" onClick={() => setAside(false)}>
          {say("page-table-show-result")}
        </Button>
        {rematch && <RematchButton session={session} />}
      </div>
    );
  }

  const side = mySide(seats, session.mine.value);
  const celebrates = result.winner !== null && (side === null || side === result.winner);
  const ending = sayForGame(session.game, `ending-${result.ending}`, titleFromId(result.ending).toLowerCase());
  const story = sayForGame(session.game, "story-ending", "", {
    winner: result.winner ?? "none",
    ending: result.ending,
  });
  // The log may end with the story too.
  const lastLine = lines.map(({ text }) => text.replace(story, "").trim()).findLast(Boolean);
  const turns = session.playback.shown.value?.turns ?? 0;
  return (
    <div class={classes("game-over centred", celebrates && "cheer", result.winner !== null && `side-${result.winner}`)}>
      {celebrates &&
        !reducedMotion.value &&
        CONFETTI.map((style, index) => <i key={index} class="confetti" style={style} />)}
      <section ref={card} class="panel stack" tabIndex={-1} aria-labelledby="game-over-title">
        <IconButton icon="close" label={say("page-table-hide-result")} onClick={() => setAside(true)} />
        <div class="stack">
          <div class="medal">
            <Icon name={celebrates ? "trophy" : "flag"} />
          </div>
          <h2 id="game-over-title">{worded(whoWon(result, seats, session.mine.value))}</h2>
          {story && <p class="story">{story}</p>}
          <p>
            {result.finished || STOPPED_BY_TABLE.includes(result.ending)
              ? (lastLine ?? say("page-table-ending", { ending }))
              : say("page-table-unfinished", { ending })}
            {turns > 1 && (
              <small class="soft">
                {say("page-table-turns-played", { count: turns, turns: turnCount(session.game, turns) })}
              </small>
            )}
          </p>
        </div>
        <div class="stack">
          {terms && (
            <AfterMatch session={session}>
              <RematchButton session={session} size="large" />
            </AfterMatch>
          )}
          {!terms && <RematchButton session={session} size="large" />}
          {session.mine.value.length > 0 && result.ending !== "no-show" && (
            <CoachButton tableId={id} seats={seats} mine={session.mine.value} />
          )}
          <div class="row">
            <a class="button" href={`/t/${id}/replay${location.search}`}>
              <Icon name="play" /> {say("page-table-replay")}
            </a>
            <a class="button" href={`/api/tables/${id}/record`} download>
              <Icon name="download" /> {say("page-table-download")}
            </a>
          </div>
          <a class="button quiet" href="/">
            {say("page-common-back-to-games")}
          </a>
        </div>
      </section>
    </div>
  );
}
