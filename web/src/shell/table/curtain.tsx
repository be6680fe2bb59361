import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Name, SideMark, say, sayWithElements, useQuestion } from "../kit";
import type { LogLine } from "../play/log";
import type { Session } from "./session";
import "./curtain.css";

const MOST_LINES = 4;

/** Covers the table while the device changes hands. Behind it is only what a spectator may see. */
export function Curtain({ session, seat, lines }: { session: Session; seat: number; lines: LogLine[] }) {
  const element = useRef<HTMLElement>(null);
  // Not the button: the last player's key, pressed twice, must not raise it.
  useLayoutEffect(() => element.current?.focus(), [seat]);
  useQuestion(seat);
  const player = session.table.value.seats[seat];
  const step = session.playback.shown.value?.step;
  if (!player) return null;
  const name = <Name>{player.name}</Name>;
  return (
    <section ref={element} class="curtain centred" tabIndex={-1} aria-labelledby="curtain-title">
      <div class="stack">
        <SideMark side={player.side} icon="eye" />
        <h2 id="curtain-title">{sayWithElements("page-table-pass-to", { name })}</h2>
        <p>{say("page-table-look-away")}</p>
        <Button kind="primary" size="large" onClick={() => session.lookAs(seat)}>
          <span>{sayWithElements("page-table-i-am", { name })}</span>
        </Button>
        <div class="curtain-log">
          {lines
            .filter((line) => line.step === step)
            .slice(-MOST_LINES)
            .map((line) => (
              <p key={line.id}>{line.text}</p>
            ))}
        </div>
      </div>
    </section>
  );
}
