import { useEffect, useState } from "preact/hooks";
import { GameArt } from "../home/art/game-art";
import { messageOf, Panel, Problem, say } from "../kit";
import { claimSeat, myName } from "../my-tables";
import { NameField } from "../name-field";
import { defaultBot, madeUpName } from "../seats";
import { useInvite, useWhyWatching } from "./invitation";
import { Seats } from "./seats";
import type { Session } from "./session";
import { Invitation } from "./share";
import "./lobby.css";

/** The table before its match: the host invites, and a guest chooses a name and a seat. */
export function Lobby({ session }: { session: Session }) {
  const [problem, setProblem] = useState("");
  const [sitting, setSitting] = useState(false);
  const welcome = session.welcome.value;
  useEffect(() => setSitting(false), [welcome]);
  const invite = useInvite(session);
  const whyWatching = useWhyWatching(session);

  const { id, seats, previous } = session.table.value;
  const seated = session.mine.value.length > 0;
  const firstFree = seats.findIndex((seat) => !seat.taken);
  const free = firstFree >= 0;
  const joining = invite && free && !seated;

  async function sit(seat: number) {
    if (sitting || !invite) return;
    setSitting(true);
    setProblem("");
    try {
      await claimSeat(id, session.game.id, invite, seat, seated ? "" : myName.peek(), seats);
      // Whoever is shown the address bar from now on can only watch.
      history.replaceState(null, "", location.pathname + location.search);
      session.connection.connect();
    } catch (error) {
      setProblem(messageOf(error));
      setSitting(false);
    }
  }

  const isAnyoneAway = seats.some((seat) => seat.taken && !seat.bot && !seat.connected);
  const awaited = seats.filter((seat) => !seat.bot && !seat.connected).map((seat) => seat.name);
  let title = free || !awaited.length ? say("page-lobby-waiting") : say("page-lobby-waiting-for", { names: awaited });
  if (joining) title = say("page-lobby-invited", { game: session.game.title });
  else if (welcome?.invite_url && free) title = say("page-lobby-invite");
  return (
    <Panel class="lobby stack" title={title}>
      {whyWatching && !sitting && <p role="status">{whyWatching}</p>}
      {joining && (
        <>
          <GameArt game={session.game.id} />
          <p class="soft blurb">{session.game.blurb}</p>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              void sit(firstFree);
            }}
          >
            <NameField unnamed={madeUpName(firstFree, seats)} />
          </form>
        </>
      )}
      {free && welcome?.invite_url && <Invitation url={welcome.invite_url} qr={welcome.invite_qr} />}
      <Seats
        session={session}
        onSit={invite ? sit : undefined}
        onRemove={(seat) => session.command({ type: "remove", seat, bot: defaultBot(session.game) })}
      />
      <Problem>{problem}</Problem>
      <p class="soft">
        {invite || seated || whyWatching ? say("page-lobby-starts") : say("page-lobby-watching")}{" "}
        {previous && seated && isAnyoneAway && say("page-lobby-may-replace")}
      </p>
    </Panel>
  );
}
