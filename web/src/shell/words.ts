/** The shell's own sentences about a table. */
import type { GameInfo, Result, SeatInfo, TableInfo, Update } from "../generated/tables";

const AUDIENCE = -1;

/** "rocky-outcrop" is "Rocky outcrop". */
export function titleFromId(name: string): string {
  const spaced = name.replace(/[-_]/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** Fences a name inside a sentence, so that a right-to-left one can't reorder it. */
function fenced(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/.test(name) ? `\u2068${name}\u2069` : name;
}

export function namesOf(seats: SeatInfo[]): string {
  return seats.map((seat) => (seat.taken ? fenced(seat.name) : "a free seat")).join(" and ");
}

function sideOf(seats: SeatInfo[], side: number): SeatInfo[] {
  return seats.filter((seat) => seat.side === side);
}

export function matchUp(seats: SeatInfo[]): string {
  return `${namesOf(sideOf(seats, 0))} against ${namesOf(sideOf(seats, 1))}`;
}

/** The side that this device plays, or null if it plays both or neither. */
export function mySide(seats: SeatInfo[], mine: number[]): number | null {
  const sides = new Set(mine.map((seat) => seats[seat]?.side));
  return sides.size === 1 ? ([...sides][0] ?? null) : null;
}

export function outcome(result: Result, seats: SeatInfo[], mine: number[]): string {
  if (result.winner === null) return result.finished ? "A draw" : "No winner";
  if (result.winner === mySide(seats, mine)) return "You win!";
  const winners = sideOf(seats, result.winner);
  return `${namesOf(winners)} ${winners.length > 1 ? "win" : "wins"}`;
}

const whose = (name: string) => (name.endsWith("s") ? `${name}'` : `${name}'s`);

/** Whose turn it is, or how the match ended. */
export function turnOrResult(update: Update | null, seats: SeatInfo[], mine: number[]): string {
  if (!update) return "Waiting for players";
  if (update.result) return outcome(update.result, seats, mine);
  if (mine.length === 1 && update.to_act.some((seat) => mine.includes(seat))) return "Your turn";
  if (update.to_act.includes(AUDIENCE)) return "The audience's turn";
  const acting = update.to_act.flatMap((seat) => seats[seat] ?? []);
  return acting.length === 1 ? `${whose(namesOf(acting))} turn` : `${namesOf(acting)} to play`;
}

/** What "My games" shows of a table. */
export function summaryOf(table: TableInfo, update: Update | null, mine: number[]) {
  return {
    players: matchUp(table.seats),
    standing: turnOrResult(update, table.seats, mine),
    over: table.status === "over",
  };
}

export function ago(time: number): string {
  const minutes = Math.round((Date.now() - time) / 60_000);
  const format = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (!(minutes >= 1)) return "just now";
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 24 * 60) return format.format(-Math.round(minutes / 60), "hour");
  return format.format(-Math.round(minutes / (24 * 60)), "day");
}

/** The bot to put in a seat unless the user picks another. */
export function defaultBot(game: GameInfo, wanted = "casual"): string {
  return game.bots.includes(wanted) ? wanted : (game.bots.at(-1) ?? "random");
}
