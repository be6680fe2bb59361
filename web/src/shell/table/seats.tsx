import type { SeatInfo } from "../../generated/tables";
import { Button, classes, Name, SideMark, say } from "../kit";
import { botLevel, defaultBot } from "../seats";
import type { Session } from "./session";
import "./seats.css";

function presence(seat: SeatInfo, mine: boolean): string {
  if (seat.bot) return say("match-bot", { bot: seat.bot });
  if (!seat.taken) return say("page-lobby-nobody");
  if (mine) return say("page-lobby-at-this-screen");
  return seat.connected ? say("page-lobby-connected") : say("page-lobby-not-connected");
}

function BotPicker({ session, seat }: { session: Session; seat: number }) {
  return (
    <form
      class="bot-picker"
      onSubmit={(event) => {
        event.preventDefault();
        void session.command({ type: "hand-over", seat, bot: String(new FormData(event.currentTarget).get("bot")) });
      }}
    >
      <select name="bot" aria-label={say("page-common-bot-level")}>
        {session.game.bots.map((bot) => (
          <option key={bot} value={bot} selected={bot === defaultBot(session.game)}>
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

/** Who sits where and who is connected, with what this device may do about it. */
export function Seats({ session, onSit, onRemove }: SeatsProps) {
  const { seats, status } = session.table.value;
  const mine = session.mine.value;
  const host = session.welcome.value?.host;
  return (
    <ul class="seats">
      {seats.map((seat, number) => {
        const guest = seat.taken && !seat.bot && !mine.includes(number);
        const absent = guest && !seat.connected && (host || mine.length > 0);
        return (
          <li key={number} class={classes(!seat.taken && "free")}>
            <SideMark side={seat.side} icon={seat.bot ? "bot" : seat.taken ? "person" : "plus"} />
            <div class="seat-text">
              <Name>{seat.taken ? seat.name : say("page-lobby-free-seat")}</Name>
              <span class="soft">
                {session.game.side_names[seat.side]} · {presence(seat, mine.includes(number))}
              </span>
            </div>
            <div class="row">
              {!seat.taken && onSit && (
                <Button size="small" kind={mine.length ? "plain" : "primary"} onClick={() => onSit(number)}>
                  {mine.length ? say("page-lobby-sit-too") : say("page-lobby-sit")}
                </Button>
              )}
              {status !== "over" && (absent || (host && !seat.taken)) && <BotPicker session={session} seat={number} />}
              {host && guest && (
                <Button
                  size="small"
                  aria-label={say("page-lobby-remove-player", { name: seat.name })}
                  onClick={() => onRemove(number)}
                >
                  {say("page-lobby-remove")}
                </Button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
