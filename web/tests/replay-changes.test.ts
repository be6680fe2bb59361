import { expect, test } from "vitest";
import cases from "../src/generated/cases/replay-changes.json";
import { afterEach, type Change } from "../src/shell/changes";

test("the server's changes give back each value, and leave the earlier ones as they were", () => {
  expect(afterEach(cases.changes as unknown as Change[])).toEqual(cases.values);
});
