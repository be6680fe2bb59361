import { Button, classes, Icon, Name, SideMark, say, worded } from "../kit";
import { turnOrResult } from "../status";
import { TurnClock } from "./clock-view";
import type { Session } from "./session";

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
          <span class="words">
            <Name>{now.name}</Name>
          </span>
          <Icon name="people" />
          <span class="tag roomy" aria-hidden="true">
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
      <TurnClock session={session} />
    </>
  );
}
