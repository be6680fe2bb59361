import { useEffect, useRef, useState } from "preact/hooks";
import { announce, Button, classes, Icon, IconButton, play, say, toast } from "../kit";
import type { Session } from "./session";
import "./clock-view.css";

const HURRY_SECONDS = 10;

function useTicks(running: boolean): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => tick(Math.floor(performance.now() / 500)), 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
}

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The time left in this turn, and a player's button to pause it. */
export function TurnClock({ session }: { session: Session }) {
  const { clock } = session;
  const [isSet, paused] = [clock.isSet.value, clock.paused.value];
  useTicks(isSet && !paused);

  // The server adds the time that events take to show; until that has passed, the clock stands at full.
  const seconds = Math.ceil(Math.min(clock.secondsLeft(), session.latest.value?.turn_seconds ?? 0));
  const hurry = isSet && !paused && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (!hurry || !seconds || !session.due.peek().length) return;
    play("tick");
    if (seconds === HURRY_SECONDS) announce(say("page-table-seconds-left", { seconds }));
  }, [seconds]);

  if (!isSet) return null;
  const mine = session.mine.value;
  const resumes = clock.pausedByPlayers.value;
  const pauseLabel = session.isAlone.value ? say("page-table-pause") : say("page-table-ask-for-pause");
  return (
    <span class={classes("clock", hurry && "hurry", paused && "paused")}>
      <span role="timer" aria-label={paused ? say("page-table-time-left-paused") : say("page-table-time-left")}>
        <Icon name="clock" />
        {minutesAndSeconds(seconds)}
      </span>
      {mine.length > 0 && !session.table.value.terms?.tournament && (
        <IconButton
          icon={resumes ? "play" : "pause"}
          label={resumes ? say("page-table-start-clock") : pauseLabel}
          onClick={() => (resumes ? clock.resume() : clock.pause())}
        />
      )}
    </span>
  );
}

function Paused({ session }: { session: Session }) {
  const { clock } = session;
  useTicks(true);
  useEffect(() => announce(say("page-table-paused")), []);
  const time = minutesAndSeconds(Math.ceil(clock.pauseSecondsLeft()));
  return (
    <div class="notice pause">
      <span>
        {say("page-table-paused")} <small class="soft">{say("page-table-paused-about", { time })}</small>
      </span>
      {session.mine.value.length > 0 && (
        <Button kind="primary" size="small" icon="play" onClick={() => clock.resume()}>
          {say("page-table-resume")}
        </Button>
      )}
    </div>
  );
}

/** A pause that the players agreed on, or a request for one. */
export function PauseNotice({ session }: { session: Session }) {
  const { clock } = session;
  const [{ seats }, mine, asking] = [session.table.value, session.mine.value, clock.asking.value];
  const awaited = seats.flatMap((seat, number) => (seat.bot || asking.includes(number) ? [] : [number]));
  const hasAsked = mine.length > 0 && mine.every((seat) => asking.includes(seat));

  const expectsAnswer = useRef(false);
  useEffect(() => {
    const isDeclined = expectsAnswer.current && !hasAsked && clock.isSet.peek() && !clock.paused.peek();
    if (isDeclined) toast(say("page-table-pause-declined"));
    expectsAnswer.current = hasAsked;
  }, [hasAsked]);

  if (!clock.isSet.value) return null;
  if (clock.pausedByPlayers.value) return <Paused session={session} />;
  if (!mine.length || !asking.length || !awaited.length) return null;
  const namesOf = (numbers: number[]) => numbers.map((number) => seats[number]?.name ?? "");
  const decline = () => {
    expectsAnswer.current = false;
    clock.resume();
  };
  return (
    <div class="notice pause" role="status">
      <span>
        {hasAsked
          ? say("page-table-pause-awaited", { names: namesOf(awaited) })
          : say("page-table-pause-asked", { names: namesOf(asking), count: asking.length })}{" "}
        <small class="soft">{say("page-table-pause-not-yet")}</small>
      </span>
      <div class="row">
        {!hasAsked && (
          <Button kind="primary" size="small" onClick={() => clock.pause()}>
            {say("page-table-pause-agree")}
          </Button>
        )}
        <Button size="small" onClick={decline}>
          {hasAsked ? say("page-table-pause-cancel") : say("page-table-pause-decline")}
        </Button>
      </div>
    </div>
  );
}
