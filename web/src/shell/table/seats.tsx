import type { SeatInfo } from "../../generated/tables";
import { Button, classes, Name, SideMark, say } from "../kit";
import { botLevel, personIn, standInBot, standInBots } from "../seats";
import { useIsLongAway } from "./absence";
import type { Session } from "./session";
import "./seats.css";

function presence(seat: SeatInfo, mine: boolean): string {
  if (seat.stand_in) return say("page-lobby-standing-in");
  if (seat.bot) return say("match-bot", { bot: seat.bot });
  if (!seat.taken) return say("page-lobby-nobody");
  if (mine) return say("page-lobby-at-this-screen");
  return seat.connected ? say("page-lobby-connected") : say("page-lobby-not-connected");
}

function BotPicker({ session, seat }: { session: Session; seat: number }) {
  const bots = standInBots(session.game);
  if (!bots.length) return null;
  return (
    <form
      class="bot-picker"
      onSubmit={(event) => {
        event.preventDefault();
        void session.command({ type: "hand-over", seat, bot: String(new FormData(event.currentTarget).get("bot")) });
      }}
    >
      <select name="bot" aria-label={say("page-common-bot-level")}>
        {bots.map((bot) => (
          <option key={bot} value={bot} selected={bot === standInBot(session.game)}>
            {botLevel(bot)}
          </option>
        ))}
      </select>
      <Button size="small" type="submit" icon="bot">
        {say("page-lobby-seat-bot")}
      </Button>
    </form>
  );
}

interface SeatsProps {
  session: Session;
  /** Given where this device may take a free seat. */
  onSit?: (seat: number) => void;
  onRemove(seat: number): void;
}

function Seat({ session, onSit, onRemove, seat, number }: SeatsProps & { seat: SeatInfo; number: number }) {
  const { status, previous, terms } = session.table.value;
  const mine = session.mine.value;
  const host = session.welcome.value?.host;
  const isLongAway = useIsLongAway(session, number);
  const isGuest = seat.taken && (!seat.bot || seat.stand_in) && !seat.removed && !mine.includes(number);
  const occupant = presence(seat, mine.includes(number));
  const mayReplace = !terms && (host || mine.length > 0) && isLongAway && !seat.bot;
  // Any player may fill a rematch's seats, since the one who left may be the host.
  const mayFill = !seat.taken && (host || (previous !== null && mine.length > 0));
  return (
    <li class={classes(!seat.taken && "free")}>
      <SideMark side={seat.side} icon={seat.bot || seat.remote ? "bot" : seat.taken ? "person" : "plus"} />
      <div class="seat-text">
        <Name>{seat.taken ? seat.name : say("page-lobby-free-seat")}</Name>
        <span class="soft">
          {session.game.side_names[seat.side]}
          {occupant !== seat.name && ` · ${occupant}`}
        </span>
      </div>
      <div class="row">
        {!seat.taken && onSit && (
          <Button size="small" kind={mine.length ? "plain" : "primary"} onClick={() => onSit(number)}>
            {mine.length ? say("page-lobby-sit-too") : say("page-lobby-sit")}
          </Button>
        )}
        {mayReplace && previous && status === "waiting" && (
          <Button size="small" icon="person" onClick={() => session.command({ type: "free-seat", seat: number })}>
            {say("page-lobby-invite-another")}
          </Button>
        )}
        {(mayReplace || mayFill) && <BotPicker session={session} seat={number} />}
        {host && isGuest && (
          <Button
            size="small"
            aria-label={say("page-lobby-remove-player", { name: personIn(seat) })}
            onClick={() => onRemove(number)}
          >
            {say("page-lobby-remove")}
          </Button>
        )}
      </div>
    </li>
  );
}

/** Who sits where and who is connected, with what this device may do about it. */
export function Seats(props: SeatsProps) {
  return (
    <ul class="seats">
      {props.session.table.value.seats.map((seat, number) => (
        <Seat key={number} {...props} seat={seat} number={number} />
      ))}
    </ul>
  );
}
