/** Who plays at a table, and whose turn it is or who won. */

import type { Result, SeatInfo, TableInfo, Update } from "../generated/tables";
import { message, type Text } from "./kit/say";
import { mySide, nameOf } from "./seats";

const AUDIENCE = -1;

function occupantOf(seat: SeatInfo): Text {
  return seat.taken ? nameOf(seat) : message("page-status-free-seat");
}

function namesOn(seats: SeatInfo[], side: number): Text[] {
  return seats.filter((seat) => seat.side === side).map(occupantOf);
}

export function matchUp(seats: SeatInfo[]): Text {
  return message("page-status-against", { first: namesOn(seats, 0), second: namesOn(seats, 1) });
}

export function whoWon(result: Result, seats: SeatInfo[], mine: number[]): Text {
  if (result.winner === null) return result.finished ? message("page-status-draw") : message("page-status-no-winner");
  const played = mine.filter((seat) => !seats[seat]?.stand_in);
  if (result.winner === mySide(seats, played)) return message("page-status-you-win");
  const names = namesOn(seats, result.winner);
  return message("page-status-winners", { names, count: names.length });
}

export function turnOrResult(update: Update | null, seats: SeatInfo[], mine: number[]): Text {
  if (!update) return message("page-status-waiting");
  if (update.result) return whoWon(update.result, seats, mine);
  if (mine.length === 1 && update.to_act.some((seat) => mine.includes(seat))) return message("page-status-your-turn");
  if (update.to_act.includes(AUDIENCE)) return message("page-status-audience-turn");
  const names = update.to_act.flatMap((seat) => seats[seat] ?? []).map(occupantOf);
  const [name, another] = names;
  return name && !another ? message("page-status-turn", { name }) : message("page-status-to-play", { names });
}

/** What "My games" stores of a table. */
export function summaryOf(table: TableInfo, update: Update | null, mine: number[]) {
  return {
    players: matchUp(table.seats),
    standing:
      table.previous && !update ? message("page-status-rematch-waiting") : turnOrResult(update, table.seats, mine),
    over: table.status === "over",
  };
}
