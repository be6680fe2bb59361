/** The strip between the cards: the round, or the two plays and their verdict. */
import type { ComponentChildren } from "preact";
import { classes, Icon, say } from "../../../shell/kit";
import type { Board } from "../board";
import type { Moment } from "../scene/animations";
import { LOOKS } from "../stances";
import { other, type Seat } from "../types";
import { strengthOf } from "./numbers";
import "./middle.css";

interface MiddleProps {
  board: Board;
  moment: Moment | null;
  near: Seat;
  /** Replaces the count of rounds and exchanges. */
  note: ComponentChildren;
  style: Record<string, string>;
}

export function Middle({ board, moment, near, note, style }: MiddleProps) {
  const { exchange } = board;
  const chip = (seat: Seat) => {
    if (!exchange) return null;
    const { stance } = exchange.plays[seat];
    const beaten = !moment?.suspense && exchange.winner === other(seat);
    return (
      <span class={classes("duel-chip", stance, seat === near ? "near" : "far", beaten && "beaten")}>
        <Icon path={LOOKS[stance].icon} />
        <span class="sr-only">{say(`page-throwdown-played-${stance}`)} </span>
        {strengthOf(exchange, seat).join(" · ")}
      </span>
    );
  };
  return (
    <div class="duel-middle" style={style}>
      {moment?.banner ? (
        <p class="duel-banner" key={moment.banner}>
          {moment.banner}
        </p>
      ) : exchange ? (
        <p class="duel-verdict">
          {chip(near)}
          <strong key={String(moment?.suspense)}>
            {moment?.suspense ? say("page-throwdown-against") : say(`page-throwdown-verdict-${exchange.outcome}`)}
          </strong>
          {chip(other(near))}
        </p>
      ) : (
        <p class="duel-count">
          {note ?? say("page-throwdown-count", { round: board.round, exchange: board.exchanges + 1 })}
        </p>
      )}
    </div>
  );
}
