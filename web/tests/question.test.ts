import { expect, test } from "vitest";
import { FIRST_LOOK_MS, LONGEST_WAIT_MS, type Press, Question, REPEAT_MS } from "../src/shell/kit/question";

const SHOWN = 10_000;
const tap = (ms: number, x = 0, button: object | null = null): Press => ({ at: SHOWN + ms, spot: { x, y: 0, button } });
const key = (ms: number, spot: string): Press => ({ at: SHOWN + ms, spot });

function shown(unforeseen: boolean, before: Press | null): Question {
  const question = new Question(unforeseen, before);
  question.shownAt = SHOWN;
  return question;
}

/** How long a question has been shown when one of these presses first counts. */
function firstCounted(question: Question, presses: Press[]): number | undefined {
  const counted = presses.find((press) => !question.ignores(press));
  return counted && counted.at - SHOWN;
}

const every = (ms: number, make: (ms: number, index: number) => Press) =>
  Array.from({ length: 40 }, (_, index) => make(index * ms, index));

test("a new question ignores everything until it has been painted and looked at", () => {
  expect(new Question(true, null).ignores(tap(60_000))).toBe(true);
  const presses = [tap(10), key(200, "a"), tap(FIRST_LOOK_MS - 1, 300), tap(FIRST_LOOK_MS, 300)];
  expect(firstCounted(shown(true, null), presses)).toBe(FIRST_LOOK_MS);
});

test.each([true, false])("tapping on and on counts only after the longest wait (unforeseen: %s)", (unforeseen) => {
  const button = {};
  const runs = [
    (ms: number, index: number) => tap(ms, (index % 2) * 20),
    (ms: number, index: number) => tap(ms, (index % 2) * 200, button),
    (ms: number) => key(ms, "Enter"),
  ];
  for (const make of runs) {
    for (const gap of [100, 250, 500])
      expect(firstCounted(shown(unforeseen, make(-gap, 1)), every(gap, make))).toBe(LONGEST_WAIT_MS);
  }
});

test("a pause, or a press on another spot, ends the wait", () => {
  const presses = [tap(100), tap(400), tap(400 + REPEAT_MS)];
  expect(firstCounted(shown(true, tap(-100)), presses)).toBe(400 + REPEAT_MS);
  expect(firstCounted(shown(true, tap(-100)), [tap(100), tap(400), tap(600, 100)])).toBe(600);
});

test("a player who was only too early isn't made to wait longer", () => {
  expect(firstCounted(shown(true, tap(-5000)), [tap(300), tap(600)])).toBe(600);
});

test("a follow-up takes any other press at once", () => {
  expect(new Question(false, tap(-50)).ignores(tap(0, 100))).toBe(false);
  expect(firstCounted(shown(false, key(-50, "Enter")), [key(50, "Enter"), key(60, "t")])).toBe(60);
});

test("no press is ignored from the moment that a question says it is ready", () => {
  for (const unforeseen of [true, false]) {
    for (let count = 0; count < 8; count++) {
      const question = shown(unforeseen, tap(-100));
      for (const press of every(300, (ms) => tap(ms)).slice(0, count)) question.ignores(press);
      const ready = question.readyAt - SHOWN;
      expect(ready).toBeLessThanOrEqual(LONGEST_WAIT_MS);
      expect(question.ignores(tap(ready))).toBe(false);
    }
  }
});
