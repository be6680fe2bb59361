import { Vector3 } from "three";
import { expect, test } from "vitest";
import { piecesIn } from "../../src/games/brick-battles/pieces";
import { BRICK_HEIGHT } from "../../src/games/brick-battles/scene/models/model";
import { TURRET_HEIGHT, WALL_COURSES } from "../../src/games/brick-battles/scene/models/structures";
import {
  BRICK,
  centreOf,
  isWater,
  middleOf,
  rotationOf,
  squareAt,
  squaresOf,
  wallArea,
  waterOf,
  yawAlong,
  yawBeside,
} from "../../src/games/brick-battles/squares";
import type { Field, PlaceWall, Pose, Square } from "../../src/games/brick-battles/types";
import cases from "../../src/generated/cases/brick-battles.json";
import { view } from "./view";

const near = (values: number[], digits = 5) => values.map((value) => expect.closeTo(value, digits));
const yawOf = (pose: number[][]) => {
  const { x, y } = new Vector3(1, 0, 0).applyQuaternion(rotationOf(pose as Pose));
  return Math.atan2(y, x);
};

test("the models are built to the rules' sizes", () => {
  expect([BRICK, BRICK_HEIGHT, TURRET_HEIGHT]).toEqual([view.sizes.brick, view.sizes.course, cases.turret_muzzle[2]]);
});

test("a square has the rules' centre, and is wet where they say", () => {
  expect(new Set(cases.squares.map(({ water }) => water)).size).toBe(2);
  for (const { square, centre, water } of cases.squares) {
    expect(centreOf(square as Square).toArray()).toEqual(near([...centre, 0]));
    expect(isWater(view.field, square as Square)).toBe(water);
  }
});

test("a drawn field has the rules' water, and the physics engine's fixed walls", () => {
  const field = cases.drawn.field as unknown as Field;
  const wet = squaresOf({ x: 0, y: 0, width: field.width, depth: field.length }).filter((at) => isWater(field, at));
  for (const squares of [wet, waterOf(field)]) expect(new Set(squares)).toEqual(new Set(cases.drawn.water));
  const wall = piecesIn({ ...view, field }).find(({ kind, solid }) => kind === "fixed-wall" && solid);
  expect([wall?.box.min.toArray(), wall?.box.max.toArray()]).toEqual(cases.drawn.wall.map((corner) => near(corner)));
});

test.each(cases.points)("the point $point is on the square $square", ({ point, square }) => {
  expect(squareAt(new Vector3(...point))).toEqual(square);
});

test.each(cases.areas)("the area round $centre has the rules' centre and squares", ({ area, centre, squares }) => {
  expect(middleOf(area).toArray()).toEqual(near([...centre, 0]));
  expect(squaresOf(area)).toEqual(squares);
});

test.each(cases.walls)(
  "a wall along $action.along is previewed as it will be built",
  ({ action, area, pose, courses }) => {
    expect(wallArea(action as PlaceWall, view.sizes)).toEqual(area);
    expect(yawAlong(area)).toBeCloseTo(yawOf(pose));
    expect(WALL_COURSES).toBe(courses);
  },
);

test.each(cases.defensive_walls)("a Defensive Wall on $at is previewed as it will stand", ({ holder, at, pose }) => {
  expect(centreOf(at as Square).toArray()).toEqual(near(pose[0] as number[]));
  expect(yawBeside(holder as Square, at as Square)).toBeCloseTo(yawOf(pose));
});

test("the solid pieces fill the boxes that the physics engine gives them", () => {
  const { ground: _, ...bodies } = cases.boxes;
  const solids = piecesIn(view).filter(({ solid }) => solid);
  expect(solids).toHaveLength(Object.keys(bodies).length);
  for (const [id, [low, high]] of Object.entries(bodies)) {
    const [min, max] = [new Vector3(...(low as number[])), new Vector3(...(high as number[]))];
    // A henchman's legs are 0.15 cm deeper than his torso, at the front and at the back.
    const twins = solids.filter(({ box }) => box.min.distanceTo(min) < 0.16 && box.max.distanceTo(max) < 0.16);
    expect(twins, id).toHaveLength(1);
  }
});
