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

test("a translation can ask an argument, or each item of a list, for a case or a gender", () => {
  addCatalogues(`
test-wall = Mauer { $id }
  .screen = eine Mauer
  .gender = f
  .with = mit Mauer { $id }
  .screen-with = mit einer Mauer
test-with = { CAPITAL(ATTRIBUTE($piece, name: "with")) }
test-with-all = { LIST(ATTRIBUTE($piece, name: "with")) }
test-it = { ATTRIBUTE($piece, name: "gender") ->
    [f] sie
   *[m] er
  }
`);
  const wall = { id: "test-wall", args: { id: "W1" } };
  const both = (id: string, piece: unknown) =>
    [undefined, "screen"].map((each) => worded({ id, args: { piece } }, each));
  expect(both("test-with", wall)).toEqual(["Mit Mauer W1", "Mit einer Mauer"]);
  expect(both("test-with-all", [wall, "Bo"])).toEqual(["mit Mauer W1 and Bo", "mit einer Mauer and Bo"]);
  expect(both("test-it", wall)).toEqual(["sie", "sie"]);
  expect(both("test-it", "Bo")).toEqual(["er", "er"]);
});

test("a right-to-left name can't reorder its sentence", () => {
  expect(worded(message("match-resigned", { name: "שרה" }))).toBe("\u2068שרה\u2069 resigned.");
});
