import { expect, test } from "vitest";
import { isNamedAfterSide, isSideName, withoutSide } from "../../src/games/brick-battles/hud/seat-names";
import cases from "../../src/generated/cases/brick-battles.json";
import { worded } from "../../src/shell/kit/say";

const names = [...cases.seat_names, "Future Knights (Future Knights)"];

test("a card doesn't repeat its side in a bot's name", () => {
  expect(names.map((name) => worded(withoutSide(name)))).toEqual([
    "Future Knights",
    "Casual bot",
    "Expert bot",
    "Expert bot",
    "Casual bot 1",
    "Vampire Ninjas 1",
    "Casual bot 2",
    "Casual bot 2",
    "Future Knights (Future Knights)",
  ]);
});

test("only a person who gave no name is named after a side", () => {
  expect(names.filter(isNamedAfterSide).map((name) => worded(name))).toEqual(["Future Knights", "Vampire Ninjas 1"]);
});

test("only a side's own name is plural", () => {
  expect(names.filter(isSideName).map((name) => worded(name))).toEqual(["Future Knights"]);
});
