import { MathUtils } from "three";
import { describe, expect, test } from "vitest";
import { bearing, directionTo, slideLength, spread, targetOf, targets } from "../../src/games/topple-towers/geometry";
import cases from "../../src/generated/cases/topple-towers.json";
import type { Flick, GameView } from "../../src/generated/topple-towers";
import { DIE_SIZE } from "../../src/stage/die";

test("a die is drawn at the size that the rules give it", () => {
  expect(DIE_SIZE).toBe(cases.die);
});

describe.each(cases.tables)("table %#", (table) => {
  const view = table.view as unknown as GameView;
  const aims = table.aims.map((each) => ({ ...each, aim: { ...(each.flick as Flick), seat: each.seat } }));

  test("the cone is as wide as a flick's typical error", () => {
    for (const { strength, steadiness, degrees } of table.spreads) {
      expect(spread(view.hand, strength, steadiness)).toBeCloseTo(degrees, 9);
    }
  });

  test("the cone is as long as the bomb's slide", () => {
    for (const { strength, length } of table.slides) expect(slideLength(view.hand, strength)).toBeCloseTo(length, 9);
  });

  test("each tower is where the rules aim for it, and in the same direction", () => {
    for (const { aim, site, height, target, direction, heading } of aims) {
      const found = targets(view, aim.seat).toReversed()[site];
      expect(found).toMatchObject({ point: target, height });
      expect(found && directionTo(view, aim, found.point)).toBeCloseTo(direction, 9);
      expect(MathUtils.radToDeg(bearing(aim.seat, direction))).toBeCloseTo(heading, 9);
    }
  });

  test("a flick at a standing tower rings it, and a flick far wide rings none", () => {
    for (const { aim, target } of aims.filter(({ height }) => height)) {
      expect(targetOf(view, aim)?.point).toEqual(target);
      expect(targetOf(view, { ...aim, direction: -Math.sign(aim.direction) * 80 })).toBeUndefined();
    }
  });
});
