import { useEffect, useState } from "preact/hooks";
import { announce, Button, classes, Icon, Name, play, SideMark, say, worded } from "../kit";
import { turnOrResult } from "../status";
import type { Session } from "./session";

const HURRY_SECONDS = 10;

function Clock({ session }: { session: Session }) {
  const [, tick] = useState(0);
  const latest = session.latest.value;
  const running = typeof latest?.update.seconds_left === "number" && session.connection.state.value === "open";
  useEffect(() => {
    const timer = running ? setInterval(() => tick(Math.floor(performance.now() / 500)), 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);

  const left = latest ? (latest.update.seconds_left ?? 0) - (performance.now() - latest.at) / 1000 : 0;
  // The server adds the time that events take to show; until that has passed, the clock stands at full.
  const seconds = Math.ceil(Math.max(0, Math.min(left, latest?.update.turn_seconds ?? 0)));
  const hurry = running && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (!hurry || !seconds || !session.due.peek().length) return;
    play("tick");
    if (seconds === HURRY_SECONDS) announce(say("page-table-seconds-left", { seconds }));
  }, [seconds]);

  if (!running) return null;
  return (
    <span class={classes("clock", hurry && "hurry")} role="timer" aria-label={say("page-table-time-left")}>
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}

/** Whose turn it is, and their clock. Where several at this device must act, it passes the screen between them. */
export function TurnIndicator({ session }: { session: Session }) {
  const [shown, due, viewSeat] = [session.playback.shown.value, session.due.value, session.viewSeat.value];
  const { seats } = session.table.value;
  // Players who pass a device take turns, even where the rules have them act at once.
  const holder = session.game.has_secrets && due.length > 1 ? (viewSeat ?? due[0]) : undefined;
  const turn = shown && holder !== undefined ? { ...shown, to_act: [holder] } : shown;
  const sides = new Set(turn?.to_act.flatMap((seat) => seats[seat]?.side ?? []));
  const next = due[(due.indexOf(viewSeat ?? -1) + 1) % due.length];
  const [now, then] = [seats[viewSeat ?? -1], seats[next ?? -1]];
  return (
    <>
      {due.length > 1 && !session.game.has_secrets && now && then && next !== undefined ? (
        <Button
          size="small"
          class="top-status"
          title={say("page-table-switch-to", { name: then.name })}
          onClick={() => session.lookAs(next)}
        >
          <SideMark side={now.side} />
          <span class="words roomy">
            <Name>{now.name}</Name>
          </span>
          <span class="cramped">
            {say("page-table-player-number", { number: Math.floor((viewSeat ?? 0) / 2) + 1 })}
          </span>
          <span class="tag" aria-hidden="true">
            {say("page-table-switch")}
          </span>
          <span class="sr-only">{say("page-table-switch-to", { name: then.name })}</span>
        </Button>
      ) : (
        <p class={classes("top-status", due.length > 0 && "yours")}>
          {sides.size === 1 && <SideMark side={[...sides][0] ?? 0} />}
          <span class="words">{session.welcome.value && worded(turnOrResult(turn, seats, session.mine.value))}</span>
        </p>
      )}
      <Clock session={session} />
    </>
  );
}
