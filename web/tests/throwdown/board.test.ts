import { expect, test } from "vitest";
import { type Board, boardAfter, boardOf } from "../../src/games/throwdown/board";
import { sorted } from "../../src/games/throwdown/types";
import { steps } from "./steps";

const lasting = ({ hands, wins, exchanges }: Board) => ({ hands, wins, exchanges });

test("a step's events lead from the view before it to the view after it", () => {
  for (const { before, events, after } of steps) {
    const board = events.reduce(boardAfter, boardOf(before));
    expect(lasting(board)).toEqual(lasting(boardOf(after)));
    if (after.exchange) expect(board.exchange?.lost.map(sorted)).toEqual(after.exchange.lost);
  }
});

test("the cases have the events of the school and the arena", () => {
  const types = steps.flatMap(({ events }) => events.map(({ type }) => type));
  expect(types).toEqual(
    expect.arrayContaining(["knock-kept", "reroll-forced", "retrieved", "reroll-added", "effect-used"]),
  );
});
