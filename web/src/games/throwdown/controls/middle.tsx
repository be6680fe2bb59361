/** The strip between the cards: the round, or the two plays and their verdict. */
import { classes, Icon } from "../../../shell/kit";
import type { Board } from "../board";
import type { Moment } from "../drama";
import { LOOKS } from "../stances";
import { other, type Seat, sum } from "../types";
import { VERDICTS } from "../words";

interface MiddleProps {
  board: Board;
  moment: Moment | null;
  near: Seat;
  /** Replaces the count of rounds and exchanges. */
  note: string | null;
  style: Record<string, string>;
}

export function Middle({ board, moment, near, note, style }: MiddleProps) {
  const { exchange } = board;
  const chip = (seat: Seat) => {
    if (!exchange) return null;
    const { stance } = exchange.plays[seat];
    // A riposte is measured against each attack die, not their total.
    const apart = stance === "attack" && exchange.plays[other(seat)].stance === "riposte";
    const beaten = !moment?.suspense && exchange.winner === other(seat);
    return (
      <span class={classes("duel-chip", stance, seat === near ? "near" : "far", beaten && "beaten")}>
        <Icon path={LOOKS[stance].icon} />
        <span class="sr-only">{stance} </span>
        {apart ? exchange.values[seat].join(" · ") : sum(exchange.values[seat])}
      </span>
    );
  };
  return (
    <div class="duel-middle" style={style}>
      {moment?.cry ? (
        <p class="duel-cry" key={moment.cry}>
          {moment.cry}
        </p>
      ) : exchange ? (
        <p class="duel-verdict">
          {chip(near)}
          <strong key={String(moment?.suspense)}>{moment?.suspense ? "against" : VERDICTS[exchange.outcome][0]}</strong>
          {chip(other(near))}
        </p>
      ) : (
        <p class="duel-count">{note ?? `Round ${board.round} · exchange ${board.exchanges + 1}`}</p>
      )}
    </div>
  );
}
