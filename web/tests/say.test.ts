import { expect, test } from "vitest";
import cases from "../src/generated/cases/messages.json";
import { addCatalogues, message, worded } from "../src/shell/kit/say";

test.each(Object.entries(cases))("the page words %s as Python does", (_, pairs) => {
  expect(pairs.length).toBeGreaterThan(0);
  for (const { text, english } of pairs) expect(worded(text)).toBe(english);
});

test("a wording reaches the messages inside a message, and falls back to the usual one", () => {
  addCatalogues("test-outer = <{ $inner }>\ntest-inner = long\n  .short = s\n");
  const outer = { id: "test-outer", args: { inner: { id: "test-inner" } } };
  expect([worded(outer), worded(outer, "short"), worded(outer, "other")]).toEqual(["<long>", "<s>", "<long>"]);
});

test("a message finds the messages and terms that it refers to, wherever they stand", () => {
  addCatalogues(
    "# a = b\ntest-first={ test-later } { -test-term }\n-test-term = t\ntest-later =\n  x = { test-last }\n",
  );
  addCatalogues("test-last = y");
  expect(worded({ id: "test-first" })).toBe("x = y t");
});

test("a right-to-left name can't reorder its sentence", () => {
  expect(worded(message("match-resigned", { name: "שרה" }))).toBe("\u2068שרה\u2069 resigned.");
});
