import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Aimer } from "../../src/games/brick-battles/controls/aiming";
import { Ballistics, speedOf } from "../../src/games/brick-battles/controls/ballistics";
import type { GameView, Gun } from "../../src/games/brick-battles/types";
import cases from "../../src/generated/cases/brick-battles.json";
import { view } from "./view";

const bare: GameView = {
  ...view,
  board: { ...view.board, figures: [], bricks: [], defensive_walls: [], power_plants: [] },
};
const gunOf = (aim: { gun: string }) => view.guns.find(({ id }) => id === aim.gun) as Gun;

test.each(cases.arcs)("$aim.gun at $aim.elevation° flies the rules' arc", ({ aim, speed, landing, heights }) => {
  const flight = new Ballistics(bare, gunOf(aim)).fly(aim);
  expect(speedOf(gunOf(aim), aim.power)).toBeCloseTo(speed);
  expect(flight.end.distanceTo(new Vector3(...landing))).toBeCloseTo(0);
  for (const [distance = 0, height = 0] of heights) expect(flight.at(distance).z).toBeCloseTo(height);
});

test.each(cases.arcs)("$aim.gun at $aim.elevation° is aimed again from its landing point", ({ aim, landing }) => {
  const { heading, power } = new Ballistics(bare, gunOf(aim)).through(new Vector3(...landing), aim.elevation);
  expect((heading + 360) % 360).toBeCloseTo(aim.heading);
  expect(power).toBeCloseTo(aim.power, 5);
});

test("an arc meets the piece that the physics engine's ball touches first", () => {
  const met = cases.shots.map(({ aim }) => new Ballistics(view, gunOf(aim)).fly(aim).hit?.id ?? "ground");
  expect(met).toEqual(cases.shots.map(({ touched }) => touched));
  expect(new Set(met).size).toBeGreaterThan(10);
});

test("the dots spread as widely as the rules' shots do", () => {
  const { aim, deviations } = cases.scatter;
  const ends = new Ballistics(bare, gunOf(aim)).scatter(aim).map(({ end }) => end);
  deviations.forEach((deviation, axis) => {
    const values = ends.map((end) => end.getComponent(axis));
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
    // Both sides are samples.
    expect(Math.abs(Math.sqrt(variance) / deviation - 1)).toBeLessThan(0.2);
  });
});

test("an aim at any target stays within the ranges on offer", () => {
  const ranges = { heading: { low: 0, high: 360 }, elevation: { low: 40, high: 50 }, power: { low: 0.1, high: 0.2 } };
  for (const gun of view.guns) {
    const aimer = new Aimer(view, gun, ranges);
    expect(aimer.targets).toHaveLength(8);
    for (const aim of aimer.targets.map((target) => aimer.solve(target))) {
      for (const field of ["heading", "elevation", "power"] as const) {
        expect(aim[field]).toBeGreaterThanOrEqual(ranges[field].low);
        expect(aim[field]).toBeLessThanOrEqual(ranges[field].high);
      }
    }
  }
});
