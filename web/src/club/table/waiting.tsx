import { useState } from "preact/hooks";
import { GameArt } from "../../shell/home/art/game-art";
import { HowToPlay } from "../../shell/how-to-play";
import { Button, Icon, Panel, say } from "../../shell/kit";
import { Link } from "../../shell/link";
import { minutesAndSeconds } from "../../shell/table/clock-view";
import { Seats } from "../../shell/table/seats";
import type { Session } from "../../shell/table/session";
import { useSecondsLeft } from "./due";
import "./table.css";

/** An arranged table before its match, with nobody to invite. */
export default function Waiting({ session }: { session: Session }) {
  const [helping, setHelping] = useState(false);
  const left = useSecondsLeft(session);
  const names = session.table.value.seats.filter((seat) => !seat.bot && !seat.connected).map((seat) => seat.name);
  return (
    <Panel
      class="lobby stack"
      title={names.length ? say("page-lobby-waiting-for", { names }) : say("page-lobby-waiting")}
    >
      <GameArt game={session.game.id} />
      <Seats session={session} onRemove={() => {}} />
      {left !== null && (
        <p class="club-countdown">
          <b role="timer">{minutesAndSeconds(left)}</b> {say("page-club-time-to-come")}
        </p>
      )}
      <p class="soft">{say("page-lobby-starts")}</p>
      <Button icon="help" onClick={() => setHelping(true)}>
        {say("page-common-how-to-play")}
      </Button>
      {/* A rematch, which the other player may never come to. */}
      {left === null && session.mine.value.length > 0 && (
        <Link class="button" href={`/club?game=${session.game.id}`}>
          <Icon name="globe" /> {say("page-club-new-opponent")}
        </Link>
      )}
      {helping && <HowToPlay game={session.game} onClose={() => setHelping(false)} />}
    </Panel>
  );
}
