import { describe, expect, test } from "vitest";
import { type PullStart, pulled } from "../../src/games/topple-towers/controls/pull";

// On a phone, from the right-hand bomb, with the ring on the nearest tower. The others are at -22.4° and -32.3°.
const start: PullStart = { aim: { direction: -10.92, strength: 0.36 }, distance: 30.48, slope: 0.34, room: 340 };

describe("a natural pull keeps the aim and the power", () => {
  test.each([
    ["the demonstration", 0, 76],
    ["a short one", 2, 54],
    ["a thumb's arc to the left", -30, 110],
    ["straight back from the aim", 38, 112],
  ])("%s", (_, x, y) => {
    const aim = pulled(start, x, y);
    expect(aim?.direction).toBeCloseTo(start.aim.direction, 9);
    expect(aim?.strength).toBeCloseTo(start.aim.strength, 9);
  });
});

test("the aim follows a slide, and reaches the furthest tower within a phone's width", () => {
  const directions = [-250, -120, -40, 60].map((x) => pulled(start, x, 76)?.direction ?? Number.NaN);
  expect(directions).toEqual(directions.toSorted((one, other) => one - other));
  expect(directions[0]).toBeLessThan(-32.3);
  expect(directions[2]).toBeLessThan(start.aim.direction);
  expect(directions[3]).toBeGreaterThan(start.aim.direction);
});

test("a short pull is softer, and a long one reaches full power in whatever room there is", () => {
  expect(pulled(start, 0, 25)?.strength).toBeLessThan(0.25);
  for (const room of [90, 150, 340])
    expect(pulled({ ...start, room }, 0, Math.min(220, room))?.strength).toBeCloseTo(1);
});

test("a finger that hasn't come down the screen fires nothing", () => {
  expect([pulled(start, 3, 10), pulled(start, -200, 5), pulled(start, 0, -90)]).toEqual([null, null, null]);
});
