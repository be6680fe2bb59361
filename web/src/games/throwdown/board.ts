/** What lies on the table: as a view has it, or part of the way through a step's events. */
import type { Exchange, GameEvent, GameView } from "../../generated/throwdown";
import { ABSENT, asSeat, type Dice, other, type Pair, SEATS, SIDES, UNKNOWN } from "./types";

export interface Board {
  hands: Pair<number[]>;
  wins: Pair<number>;
  round: number;
  exchanges: number;
  exchange: Omit<Exchange, "step" | "declined"> | null;
  /** Dice that have only just been rolled or shown, and so are in sight even with no memory aid. */
  fresh: Pair<Dice>;
  /** Rises with each roll of the `fresh` dice. 0 if they were only shown. */
  roll: number;
  /** A die that its owner is rolling for luck, and its value. */
  knock: { seat: number; die: number; value: number } | null;
}

let rolls = 0;

export function boardOf(view: GameView): Board {
  const { hands, wins, exchanges, exchange } = view;
  return { hands, wins, round: wins[0] + wins[1] + 1, exchanges, exchange, fresh: [[], []], roll: 0, knock: null };
}

/** The board once an event has happened. */
export function boardAfter(before: Board, event: GameEvent): Board {
  const board: Board = { ...structuredClone(before), fresh: [[], []], roll: 0, knock: null };
  const set = (seat: number, dice: Dice, values: number[]) => {
    dice.forEach((die, index) => {
      board.hands[asSeat(seat)][SIDES.indexOf(die)] = values[index] ?? UNKNOWN;
    });
  };
  const willRoll = (seat: number, dice: Dice) => board.exchange?.rolling[asSeat(seat)].push(...dice);

  switch (event.type) {
    case "round-started": {
      const start = { hands: event.hands, round: event.round, exchanges: 0, exchange: null };
      return { ...board, ...start, fresh: [SIDES, SIDES], roll: ++rolls };
    }
    case "revealed":
      for (const seat of SEATS) set(seat, event.plays[seat].dice, event.values[seat]);
      return { ...board, exchanges: board.exchanges + 1, exchange: { ...event, lost: [[], []], rolling: [[], []] } };
    case "discarded":
      set(event.seat, [event.die], [ABSENT]);
      board.exchange?.lost[asSeat(event.seat)].push(event.die);
      break;
    case "retrieved":
    case "knock-kept":
      set(event.seat, event.dice, []);
      willRoll(event.seat, event.dice);
      break;
    case "knock-rolled":
      return { ...board, knock: event, roll: ++rolls };
    case "reroll-added":
      willRoll(event.seat, [event.die]);
      break;
    case "reroll-forced":
      set(event.seat, [event.showing], [event.value]);
      board.fresh[asSeat(event.seat)] = [event.showing];
      willRoll(other(event.seat), [event.die]);
      break;
    case "effect-used": {
      const { seat, dice, values, change } = event;
      if (change === "rolled")
        return { ...board, knock: { seat, die: dice[0] ?? 0, value: values[0] ?? 0 }, roll: ++rolls };
      if (change === "discarded") board.exchange?.lost[asSeat(seat)].push(...dice);
      if (change === "rerolling" || change === "taken-back") willRoll(seat, dice);
      if (change !== "rerolling") set(seat, dice, change === "discarded" ? dice.map(() => ABSENT) : values);
      if (values.length) board.fresh[asSeat(seat)] = dice;
      break;
    }
    case "rerolled":
      for (const seat of SEATS) set(seat, event.dice[seat], event.values[seat]);
      return { ...board, exchange: null, fresh: event.dice, roll: ++rolls };
    case "round-won":
      return { ...board, wins: event.wins };
  }
  return board;
}
