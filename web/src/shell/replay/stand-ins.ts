import type { Replay, SeatInfo } from "../../generated/tables";
import { withWordedNames } from "../seats";

interface SeatEvent {
  type: string;
  seat: number;
  bot?: string;
}

/** The seats at each step. A replay's own are those at its end, when a bot may have stood in for a person. */
export function seatsByStep({ seats, updates }: Replay): SeatInfo[][] {
  let now = seats.map((seat) => (seat.stand_in ? { ...seat, bot: null, stand_in: false } : seat));
  let named = withWordedNames({ seats: now }).seats;
  return updates.map((update) => {
    for (const told of update.sights.at(-1)?.events ?? []) {
      const { type, seat, bot = null } = told.event as SeatEvent;
      if (type !== "taken-over" && type !== "taken-back") continue;
      now = now.map((each, number) => (number === seat ? { ...each, bot, stand_in: bot !== null } : each));
      named = withWordedNames({ seats: now }).seats;
    }
    return named;
  });
}
