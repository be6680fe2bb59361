import { expect, test } from "vitest";
import { foldLog } from "../../src/games/brick-battles/hud/log-folding";
import cases from "../../src/generated/cases/brick-battles-log.json";
import { message, type Text, worded } from "../../src/shell/kit/say";

test("on the screen, the log names pieces by side and number, with no ids or squares", () => {
  expect(cases.map((text) => worded(text, "screen"))).toEqual([
    "",
    "The Future Knights placed a turret.",
    "Knight 12 went into the water, with the Trident.",
    "Knight 12 can fire the turret from the next round.",
    "Knight 12 mended power plant 2.",
    "Knight 12 cleared 1 brick.",
    "Knight 12 was only shoved.",
    "ada at 1,2 fired turret 1, and hit Vampire power plant 2.",
    "ada at 1,2 fired Knight 12's Cannon, and hit a Vampire wall.",
    "A Vampire wall was destroyed by the Bomb.",
    "Vampire turret 1 was destroyed by the Bomb.",
    "Vampire power plant 2 is out!",
  ]);
});

test("a side's plain moves the same way share a line, and any other keeps its own", () => {
  const move = (number: number, where: string, side = 1) => {
    const figure = message("brick-battles-piece-figure", { side, number, id: "" });
    return message("brick-battles-event-moved", { figure, side, where, how: "walked", at: "", bricks: 8 });
  };
  const three = [move(3, "forward"), move(4, "forward")].reduce<Text>(
    (last, next) => foldLog(last, next) ?? "",
    move(1, "forward"),
  );
  expect(worded(three, "screen")).toBe("Vampire 1, Vampire 3 and Vampire 4 moved toward the Knights' tower.");
  expect(foldLog(three, move(5, "back"))).toBeUndefined();
  expect(foldLog(three, move(5, "forward", 0))).toBeUndefined();
  expect(foldLog(move(1, "into-river"), move(2, "into-river"))).toBeUndefined();
});
