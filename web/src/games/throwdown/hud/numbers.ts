/** The numbers that are written of a play. */
import type { Exchange, GameView } from "../../../generated/throwdown";
import { other, type Seat, STANCES, type Stance, sum } from "../types";

/** The lines of the view's forecast for one reply, each with the number that it names. */
export function forecastLines(forecast: GameView["forecast"], stance: Stance, values: number[], reply: Stance) {
  const lines = forecast[STANCES.indexOf(stance)]?.[STANCES.indexOf(reply)] ?? [];
  return lines
    .map(([when, result]) => ({ when, result, value: when.endsWith("lowest") ? Math.min(...values) : sum(values) }))
    .filter(({ when, value }) => value > 1 || !when.startsWith("under"));
}

/** What a revealed play counts as: its total, or each of its dice if they attack a riposte. */
export function strengthOf({ plays, values }: Pick<Exchange, "plays" | "values">, seat: Seat): number[] {
  const apart = plays[seat].stance === "attack" && plays[other(seat)].stance === "riposte";
  return apart ? values[seat] : [sum(values[seat])];
}
