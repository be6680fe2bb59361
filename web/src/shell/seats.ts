/** Seats, and the bots that can fill them. */
import type { GameInfo, SeatInfo } from "../generated/tables";
import { titleFromId } from "./kit/game-words";
import { type Message, message, say, type Text, worded } from "./kit/say";

/** `name_data` is there only if the server made the name up. */
export function nameOf(named: Pick<SeatInfo, "name" | "name_data">): Text {
  return named.name_data ?? named.name;
}

const numbered = (number: number) => say("core-record-player", { number });

function freeNumber(number: number, seats: SeatInfo[]): number {
  return seats.some((other) => personIn(other) === numbered(number)) ? freeNumber(number + 1, seats) : number;
}

/** The name of a player who types none. The server would name them after their side, which a rematch swaps. */
export function madeUpName(seat: number, seats: SeatInfo[] = []): string {
  return numbered(freeNumber(seat + 1, seats));
}

/** The same as it is sent. The server knows it in English, and gives it back as a message. */
export function madeUpNameToSend(seat: number, seats: SeatInfo[]): string {
  return `Player ${freeNumber(seat + 1, seats)}`;
}

/** Called once, where seats arrive from the server, so that every screen can show `seat.name`. */
export function withWordedNames<Holder extends { seats: SeatInfo[] }>(holder: Holder): Holder {
  const seats = holder.seats.map((seat) => {
    // A guest's own bot comes and goes as a person does. Only its icon differs.
    if (seat.remote) return { ...seat, bot: null, name: worded(nameOf(seat)) };
    // A seat named after a side, such as the Knights, may have a form that takes a singular verb.
    if (!seat.stand_in || !seat.bot) return { ...seat, name: worded(nameOf(seat), undefined, "singular") };
    const name = message("match-stand-in", { bot: message("match-bot", { bot: seat.bot }), name: nameOf(seat) });
    return { ...seat, name: worded(name), name_data: name };
  });
  return { ...holder, seats };
}

/** The name of a seat's person, even while a bot stands in. */
export function personIn(seat: SeatInfo): string {
  return seat.stand_in ? worded((seat.name_data as Message).args?.name as Text) : seat.name;
}

/** A bot that was seated as a player, and not in the place of a person who left or was removed. */
export function isOwnBot(seat: SeatInfo): boolean {
  return seat.bot !== null && !seat.stand_in && !seat.removed;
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

/** The bots that may take a person's place. Random moves would throw the game away. */
export function standInBots(game: GameInfo): string[] {
  return game.bots.filter((bot) => bot !== "random");
}

export function standInBot(game: GameInfo): string | undefined {
  return standInBots(game).find((bot) => bot === defaultBot(game));
}

export function botLevel(bot: string): string {
  return say("page-common-bot", { bot, plain: titleFromId(bot) });
}
