import { expect, test } from "vitest";
import { overlap, placeTags } from "../../src/games/brick-battles/hud/tag-layout";
import { noise } from "../../src/games/brick-battles/squares";

const BOUNDS = { left: 0, top: 40, right: 390, bottom: 600 };

test("a crowd of tags stays inside the bounds with none on another, wherever it stands", () => {
  for (let seed = 0; seed < 40; seed++) {
    const [x, y] = [noise(seed) * 900 - 250, noise(seed + 99) * 1200 - 300];
    const wanted = Array.from({ length: 12 }, (_, i) => ({ x: x + 30 * noise(seed + i), y, width: 27, height: 27 }));
    const placed = placeTags(wanted, BOUNDS).filter((box) => box !== null);
    expect(placed).toHaveLength(wanted.length);
    for (const box of placed) {
      expect(placed.filter((other) => overlap(box, other))).toEqual([box]);
      expect([box.x >= 13.5, box.x <= 376.5, box.y >= 53.5, box.y <= 586.5]).not.toContain(false);
    }
  }
});

test("the first tag keeps its place, and a spare one under it is left out", () => {
  const box = { x: 200, y: 200, width: 22, height: 22 };
  expect(placeTags([box, { ...box, spare: true }], BOUNDS)).toEqual([box, null]);
});
