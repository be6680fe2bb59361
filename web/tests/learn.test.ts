import { expect, test } from "vitest";
import type { ScenarioInfo } from "../src/generated/tables";
import { dailyPuzzle, nextAfter } from "../src/shell/learn/choosing";

const listed = (game: string, kind: string, count: number) =>
  Array.from({ length: count }, (_, number) => ({ id: `${game}/${kind}-${number}`, game, kind }) as ScenarioInfo);

test.each([1, 10, 15, 42])("%i days running have each of as many puzzles once", (count) => {
  const puzzles = listed("pig", "puzzle", count);
  const dates = puzzles.map((_, day) => new Date(Date.UTC(2031, 1, 20 + day)).toISOString().slice(0, 10));
  expect(new Set(dates.map((date) => dailyPuzzle(puzzles, date)))).toEqual(new Set(puzzles));
});

test("the next is unfinished, of the same game and kind, and found by going round", () => {
  const all = [...listed("pig", "lesson", 1), ...listed("pig", "puzzle", 3), ...listed("hog", "puzzle", 1)];
  const [lesson, , second, third] = all as [ScenarioInfo, ScenarioInfo, ScenarioInfo, ScenarioInfo];
  expect(nextAfter(all, second, {})).toBe(third);
  expect(nextAfter(all, third, { "pig/puzzle-0": "2031-02-20" })).toBe(second);
  expect(nextAfter(all, lesson, {})).toBeUndefined();
});
