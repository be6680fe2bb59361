import { expect, test } from "vitest";
import cases from "../../src/generated/cases/brick-battles-log.json";
import { worded } from "../../src/shell/kit/say";

test("on the screen, the log names pieces by side and number, with no ids or squares", () => {
  expect(cases.map((text) => worded(text, "screen"))).toEqual([
    "",
    "The Future Knights placed a turret.",
    "Knight 12 went into the river, with the Trident.",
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
