import { expect, test } from "vitest";
import { logWording } from "../../src/games/throwdown/log-wording";
import cases from "../../src/generated/cases/throwdown.json";
import { message, worded } from "../../src/shell/kit/say";
import type { TableFacts } from "../../src/shell/screen";

function table(bot: string | null, mine = [0]): TableFacts {
  return { seats: [{ bot: null }, { bot }], mode: "play", mine } as TableFacts;
}

test.each(Object.entries(cases.covered))("with memory_aid=%s the log covers what the view covers", (_, covered) => {
  expect(logWording(table(null), { covered }) === "covered").toBe(covered.between_people);
  expect(logWording(table("casual"), { covered }) === "covered").toBe(covered.against_bot);
  expect(logWording(table(null, []), { covered })).toBe("log");
});

test("a bot that stands in for a person uncovers nothing", () => {
  const takenOver = { ...table(null), seats: [{ bot: null }, { bot: "casual", stand_in: true }] } as TableFacts;
  expect(logWording(takenOver, { covered: cases.covered.auto })).toBe("covered");
});

test("a covered log has no rolled number, and no log has a secret choice", () => {
  const [first, second, firstFaces, secondFaces] = ["Ann", "Bo", [3], [4]];
  const rolls = { first, second, firstFaces, secondFaces };
  const texts = [
    message("throwdown-round-started", { round: 1, die: "d6", ...rolls }),
    message("throwdown-round-started-one-die", { round: 1, ...rolls }),
    message("throwdown-both-rerolled", { firstDice: "d6", secondDice: "d6", ...rolls }),
    message("throwdown-rerolled", {
      rolls: [message("throwdown-rerolled-openly", { name: first, dice: "d6", faces: [3] })],
    }),
  ];
  for (const text of texts) {
    expect(worded(text, "log")).toContain("3");
    expect(worded(text, "covered")).not.toMatch(/[34]/);
  }
  for (const wording of ["log", "covered"])
    expect(worded(message("throwdown-committed", { name: first }), wording)).toBe("");
});

test("a declined choice is in the log, covered or not", () => {
  const declined = [message("throwdown-declined-retrieve", { name: "Ann" })];
  const text = message("throwdown-after-declining", { declined, ending: "Next." });
  for (const wording of ["log", "covered"])
    expect(worded(text, wording)).toBe("Ann chooses to take no die back. Next.");
});
