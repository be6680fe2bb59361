import { expect, test } from "vitest";
import { divideTime } from "../../src/games/topple-towers/scene/animations/animation";

test("an event's milliseconds become each part's seconds, in proportion", () => {
  expect(divideTime(2000, { first: 1, second: 3, skipped: 0 })).toEqual({ first: 0.5, second: 1.5, skipped: 0 });
});
