import { useState } from "preact/hooks";
import { Button, Icon, IconButton, message, Name, say, sayWithElements, worded } from "../kit";
import { standInBot } from "../seats";
import { useIsLongAway } from "./absence";
import { PauseNotice } from "./clock-view";
import { useWhyWatching } from "./invitation";
import type { Session } from "./session";
import "./table-notices.css";

function ConnectionLost({ session: { connection } }: { session: Session }) {
  const reason = connection.refusal.value?.message_data ?? message("page-table-lost");
  return (
    <div class="notice lost" role="alert">
      <Icon name="warning" />
      <span>{say("page-table-reconnecting", { reason })}</span>
      <Button size="small" onClick={() => connection.connect()}>
        {say("page-table-reconnect")}
      </Button>
    </div>
  );
}

function Trouble({ session: { trouble } }: { session: Session }) {
  if (!trouble.value) return null;
  return (
    <div class="notice lost" role="alert">
      <Icon name="warning" />
      <span>{worded(trouble.value)}</span>
      <IconButton icon="close" label={say("page-common-close")} onClick={() => (trouble.value = null)} />
    </div>
  );
}

function WhyWatching({ session }: { session: Session }) {
  const [closed, setClosed] = useState(false);
  const why = useWhyWatching(session);
  // Before the match, the lobby says it.
  if (!why || closed || session.table.value.status === "waiting") return null;
  return (
    <div class="notice" role="status">
      <Icon name="eye" />
      <span>{why}</span>
      <IconButton icon="close" label={say("page-common-close")} onClick={() => setClosed(true)} />
    </div>
  );
}

function AbsentPlayer({ session, seat }: { session: Session; seat: number }) {
  const [closed, setClosed] = useState(false);
  const isLongAway = useIsLongAway(session, seat);
  const { terms, seats } = session.table.value;
  const bot = terms ? undefined : standInBot(session.game);
  // An arranged table's clock runs out sooner than a long absence, and nobody stays at a slow game.
  const isMissed = terms ? !terms.days : isLongAway && bot;
  if (!isMissed || closed || !session.playback.shown.value?.to_act.includes(seat)) return null;
  return (
    <div class="notice" role="status">
      <span>
        {sayWithElements("page-table-player-left", {
          name: <Name>{seats[seat]?.name ?? ""}</Name>,
        })}{" "}
        <small class="soft">{say(terms ? "page-table-player-must-return" : "page-table-player-may-return")}</small>
      </span>
      {bot && (
        <Button size="small" onClick={() => session.command({ type: "hand-over", seat, bot })}>
          {say("page-table-let-bot-play")}
        </Button>
      )}
      <IconButton icon="close" label={say("page-table-keep-waiting")} onClick={() => setClosed(true)} />
    </div>
  );
}

/** What lies over the top of the game: faults, pauses, and who is missing. */
export function TableNotices({ session }: { session: Session }) {
  const isPlaying = session.mine.value.length > 0;
  return (
    <div class="table-notices">
      {session.connection.state.value === "lost" ? (
        <ConnectionLost session={session} />
      ) : (
        <>
          <Trouble session={session} />
          <PauseNotice session={session} />
          {session.table.value.seats.map(
            (seat, number) =>
              isPlaying &&
              !seat.bot &&
              !seat.connected && <AbsentPlayer key={number} session={session} seat={number} />,
          )}
        </>
      )}
      <WhyWatching session={session} />
    </div>
  );
}
