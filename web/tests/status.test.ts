import { expect, test } from "vitest";
import type { SeatInfo, Update } from "../src/generated/tables";
import { worded } from "../src/shell/kit/say";
import { matchUp, turnOrResult } from "../src/shell/status";

const seats: SeatInfo[] = ["Ann", "James", "Cy", ""].map((name, seat) => ({
  name: "not to be read",
  name_data: name,
  side: seat % 2,
  bot: null,
  taken: name !== "",
  connected: true,
}));

const won = (winner: number | null, finished = true) => ({ result: { winner, finished, ending: "" } });

test.each([
  [{ to_act: [0] }, [], "Ann's turn"],
  [{ to_act: [1] }, [0], "James' turn"],
  [{ to_act: [0, 2] }, [2], "Your turn"],
  [{ to_act: [0, 1, 2] }, [], "Ann, James and Cy to play"],
  [{ to_act: [-1] }, [0], "The audience's turn"],
  [won(0), [0, 2], "You win!"],
  [won(0), [0, 1], "Ann and Cy win"],
  [won(null), [0], "A draw"],
  [won(null, false), [0], "No winner"],
])("%j, for the seats %j, is %j", (update, mine, words) => {
  expect(worded(turnOrResult(update as Update, seats, mine))).toBe(words);
});

test("a match-up names both teams, and any free seat", () => {
  expect(worded(matchUp(seats))).toBe("Ann and Cy against James and a free seat");
});
