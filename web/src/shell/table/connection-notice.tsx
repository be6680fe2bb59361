import { useEffect, useState } from "preact/hooks";
import { Button, Icon, IconButton, message, Name, say, sayWithElements } from "../kit";
import { defaultBot } from "../seats";
import type { Session } from "./session";

// A little longer than the server waits before it lets a bot take over.
const AWAY_MS = 11_000;

function AbsentPlayer({ session, seat }: { session: Session; seat: number }) {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), AWAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!long || !session.playback.shown.value?.to_act.includes(seat)) return null;
  return (
    <div class="notice" role="status">
      <span>
        {sayWithElements("page-table-player-left", {
          name: <Name>{session.table.value.seats[seat]?.name ?? ""}</Name>,
        })}
      </span>
      <Button size="small" onClick={() => session.command({ type: "hand-over", seat, bot: defaultBot(session.game) })}>
        {say("page-table-let-bot-play")}
      </Button>
      <IconButton icon="close" label={say("page-table-keep-waiting")} onClick={() => setLong(false)} />
    </div>
  );
}

/** Says that this device has lost its connection, or that the player who must act has. */
export function ConnectionNotice({ session }: { session: Session }) {
  const { connection } = session;
  if (connection.state.value === "lost") {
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
  if (!session.mine.value.length) return null;
  return (
    <>
      {session.table.value.seats.map(
        (seat, number) => !seat.bot && !seat.connected && <AbsentPlayer key={number} session={session} seat={number} />,
      )}
    </>
  );
}
