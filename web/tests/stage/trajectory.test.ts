import { Object3D, Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import cases from "../../src/generated/cases/trajectory.json";
import { Film } from "../../src/stage/trajectory";

const { trajectory, seconds } = cases;
const poses: Record<string, number[][][]> = cases.poses;
const film = new Film(trajectory);

test("a trajectory lasts as long as Python says, and moves the same bodies", () => {
  expect(film.seconds).toBeCloseTo(seconds, 9);
  expect(film.bodies).toEqual(["struck", "thrown"]);
});

test.each(trajectory.tracks)("$body has Python's pose in every frame", ({ body, start }) => {
  const object = new Object3D();
  expect(poses[body]?.length).toBeGreaterThan(5);
  for (const [index, [position = [], rotation = []]] of (poses[body] ?? []).entries()) {
    film.place(body, (seconds * (start + index)) / trajectory.frames, object);
    expect(object.position.distanceTo(new Vector3().fromArray(position))).toBeLessThan(1e-6);
    expect(object.quaternion.angleTo(new Quaternion().fromArray(rotation).normalize())).toBeLessThan(1e-4);
  }
});

test("the first impact counts, even if what was struck knocked the ground harder", () => {
  const impacts = [
    { frame: 15, first: "ground", second: "struck", speed: 200 },
    { frame: 30, first: "ground", second: "thrown", speed: 90 },
  ];
  expect(new Film({ ...trajectory, impacts }).firstImpactSeconds).toBe(0.25);
  expect(new Film({ ...trajectory, impacts: [] }).firstImpactSeconds).toBeUndefined();
});

test("a body is hidden once it has left the table", () => {
  const object = new Object3D();
  const shownAt = (body: string, time: number) => {
    film.place(body, time, object);
    return object.visible;
  };
  expect(trajectory.tracks.some(({ gone }) => gone)).toBe(true);
  for (const { body, gone } of trajectory.tracks) {
    expect([shownAt(body, 0), shownAt(body, seconds)]).toEqual([true, !gone]);
  }
});
