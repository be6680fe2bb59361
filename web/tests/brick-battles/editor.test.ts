import { expect, test } from "vitest";
import {
  boxBetween,
  lineBetween,
  painted,
  resized,
  withHalfCopied,
} from "../../src/games/brick-battles/editor/drawing";
import { Frame, WHOLE } from "../../src/games/brick-battles/editor/frame";
import { after, redone, undone } from "../../src/games/brick-battles/editor/history";
import { fileIn, linkTo } from "../../src/games/brick-battles/editor/link";

const drawn = (rows: string) => ({ rows: rows.split(" "), name: "A", tower_height: 8, walls: 3, fixed_wall_height: 3 });
const BARE = drawn(".... .... .... ....");
const NO_MIRROR = { teams: false, turned: false, flanks: false };

test.each([
  [{}, "X... .... .... ...."],
  [{ teams: true }, "X... .... .... X..."],
  [{ teams: true, turned: true }, "X... .... .... ...X"],
  [{ teams: true, flanks: true }, "X..X .... .... X..X"],
])("with the mirrors %o, a stroke from off the field paints %s", (mirrors, rows) => {
  expect(painted(BARE, boxBetween([0, 0], [-2, -1]), "wall", { ...NO_MIRROR, ...mirrors })).toEqual(drawn(rows));
});

test("a slanting line leaves no gap at a corner", () => {
  expect(painted(BARE, lineBetween([3, 2], [0, 0]), "wall", NO_MIRROR)).toEqual(drawn("XX.. .XX. ..XX ...."));
});

test("one half is copied over the other", () => {
  expect(withHalfCopied(drawn("T~. X.. BBB ..."), true)).toEqual(drawn("T~. X.. ..X .~T"));
});

test("a new size keeps the camps at the ends, and the river from edge to edge", () => {
  const small = drawn(".TT. .... X... ~~~~ X... .... .TT.");
  const large = resized(small, { width: 6, length: 9 });
  expect(large).toEqual(drawn("..TT.. ...... ...... .X.... ~~~~~~ .X.... ...... ...... ..TT.."));
  expect(resized(large, { width: 4, length: 7 })).toEqual(small);
});

test("typing a name is one step, and a new step forgets what was undone", () => {
  const named = ["Ab", "Abc"].reduce((steps, name) => after(steps, { ...BARE, name }), after(undefined, BARE));
  expect(undone(named).now).toEqual(BARE);
  expect(redone(undone(named))).toEqual(named);
  expect(after(undone(named), drawn("X")).future).toEqual([]);
});

test.each([
  [300, 600],
  [600, 300],
])("on a screen of %i by %i, zooming keeps a square under the pointer", (wide, high) => {
  const size = { width: 24, length: 46 };
  const whole = new Frame(size, [wide, high], WHOLE);
  const [left, top] = whole.place([9, 30]);
  const point: [number, number] = [left + 2, top + 2];
  const near = new Frame(size, [wide, high], whole.moved(point, point, 3));
  expect([near.squareAt(point), near.pixels / whole.pixels]).toEqual([[9, 30], expect.closeTo(3)]);
});

test("a link carries its file, and a released one still opens", async () => {
  const file = "name = Château 城\n";
  const hash = new URL(await linkTo(file), "http://localhost").hash;
  expect(await (await fileIn(`${hash}).`))?.text()).toBe(file);
  expect(await (await fileIn("#map1=eJwrSy0qzszPU7BVMOICAB2xA8A"))?.text()).toBe("version = 2\n");
  await expect(fileIn(hash.slice(0, -6))).rejects.toThrow("Part of the link may be missing");
  await expect(fileIn(new URL(await linkTo(".".repeat(2 << 20)), "http://localhost").hash)).rejects.toThrow("can't be");
});
