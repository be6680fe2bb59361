import { useEffect, useState } from "preact/hooks";
import { Button, Icon, IconButton, Name } from "../kit";
import { defaultBot } from "../words";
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
        <Name>{session.table.value.seats[seat]?.name ?? ""}</Name> has left the table.
      </span>
      <Button size="small" onClick={() => session.command({ type: "hand-over", seat, bot: defaultBot(session.game) })}>
        Let a bot play
      </Button>
      <IconButton icon="close" label="Keep waiting" onClick={() => setLong(false)} />
    </div>
  );
}

/** Says that this device has lost the table, or that the player whom everyone is waiting for has. */
export function ConnectionNotice({ session }: { session: Session }) {
  const { connection } = session;
  if (connection.state.value === "lost") {
    return (
      <div class="notice lost" role="alert">
        <Icon name="warning" />
        <span>{connection.refusal.value?.message ?? "Connection lost."} Reconnecting…</span>
        <Button size="small" onClick={() => connection.connect()}>
          Try now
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
