/** Seats, and the bots that can fill them. */
import type { GameInfo, SeatInfo } from "../generated/tables";
import { titleFromId } from "./kit/game-words";
import { say, type Text, worded } from "./kit/say";

/** `name_data` is there only if the server made the name up. */
export function nameOf(named: Pick<SeatInfo, "name" | "name_data">): Text {
  return named.name_data ?? named.name;
}

/** Called where seats arrive from the server, so that every screen can show `seat.name`. */
export function withWordedNames<Holder extends { seats: SeatInfo[] }>(holder: Holder): Holder {
  return { ...holder, seats: holder.seats.map((seat) => ({ ...seat, name: worded(nameOf(seat)) })) };
}

/** The side that this device plays, or null if it plays both or neither. */
export function mySide(seats: SeatInfo[], mine: number[]): number | null {
  const sides = new Set(mine.map((seat) => seats[seat]?.side));
  return sides.size === 1 ? ([...sides][0] ?? null) : null;
}

/** The bot to put in a seat unless the user picks another. */
export function defaultBot(game: GameInfo, wanted = "casual"): string {
  return game.bots.includes(wanted) ? wanted : (game.bots.at(-1) ?? "random");
}

export function botLevel(bot: string): string {
  return say("page-common-bot", { bot, plain: titleFromId(bot) });
}
