import { expect, test } from "vitest";
import { ruleProblem } from "../src/shell/house-rules/problem";
import type { Rule } from "../src/shell/house-rules/schema";
import { message } from "../src/shell/kit/say";

const RULES: Rule[] = [
  { name: "rounds_to_win", title: "Rounds", type: "integer", minimum: 1, maximum: 10, show: String },
  { name: "criticals", title: "Critical hits", type: "boolean", show: String },
];
const SENT = { rounds_to_win: "0", criticals: false };
const REFUSAL = message("core-rule-must-be", { rule: "rounds_to_win", wanted: "from 1 to 10", value: "0" });

test.each(["0", "11", "1.5", ""])("an error names the field by its label while it holds '%s'", (typed) => {
  const { words, faulty } = ruleProblem(RULES, REFUSAL, SENT, { rounds_to_win: typed, criticals: true });
  expect([words, faulty]).toEqual(["“Rounds” must be from 1 to 10.", ["rounds_to_win"]]);
});

test("it clears once the field is mended", () => {
  const { words, faulty } = ruleProblem(RULES, REFUSAL, SENT, { ...SENT, rounds_to_win: "3" });
  expect([words, faulty]).toEqual(["", []]);
});

test("an error that names no rule lasts until any is changed", () => {
  expect(ruleProblem(RULES, "No.", SENT, SENT).words).toBe("No.");
  expect(ruleProblem(RULES, "No.", SENT, { ...SENT, criticals: true }).words).toBe("");
});
