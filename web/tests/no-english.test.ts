/** Finds words in the source that belong in a catalogue. The German browser tests can't reach them all. */
import { parseAst } from "vite";
import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>(
  [
    "../src/**/*.{ts,tsx}",
    "!../src/generated/**",
    // The lab's own page is in English.
    "!../src/lab/{page,form,vary,results,goals,options,play-rules,studies}.{ts,tsx}",
  ],
  { query: "?raw", import: "default", eager: true },
);

const SHOWN_ATTRIBUTE = /^(alt|hint|label|no|placeholder|problem|title|yes|aria-(label|description|valuetext))$/;
const SHOWING_CALL = /^(announce|toast|useTitle|fillText)$/;
const WORD = /[A-Za-z]{2}/;
// Elsewhere a string may be an id or a list of classes, so it must have a capitalised word or end a sentence.
const PROSE = /(^|\s)[A-Z][a-z]+(?![-\w])|[a-z] [a-z]+[.?!…](\s|$)/;
// Names of fonts, keys and a header's scheme, the commands of Twitch chat, and the name that is sent for a nameless player.
const NAMES =
  /\b(Tumbledown|Fraunces|Nunito|Variable|Arrow|Backspace|Bearer|Delete|End|Enter|Esc|Escape|Home|Shift|Tab)\b|![a-z]+|^Player $/g;

// biome-ignore lint/suspicious/noExplicitAny: the walk visits every kind of node
type Node = any;

/** `shown` says that the node's value goes straight to the user. */
function findWords(node: Node, shown = false): string[] {
  if (typeof node !== "object" || node === null) return [];
  const within = (nodes: Node[], isShown: boolean) => nodes.flatMap((inner) => findWords(inner, isShown));
  const check = (text: string) => ((shown ? WORD : PROSE).test(text.replace(NAMES, "")) ? [text.trim()] : []);
  switch (node.type) {
    case "JSXText":
    case "Literal":
      return typeof node.value === "string" ? check(node.value) : [];
    case "TemplateLiteral":
      return [...node.quasis.flatMap((part: Node) => check(part.value.raw)), ...within(node.expressions, shown)];
    case "JSXElement":
      // <code> holds what is typed.
      return [...findWords(node.openingElement), ...within(node.children, node.openingElement.name.name !== "code")];
    case "JSXFragment":
      return within(node.children, true);
    case "JSXAttribute":
      return findWords(node.value, SHOWN_ATTRIBUTE.test(node.name.name));
    case "JSXExpressionContainer":
      return findWords(node.expression, shown);
    case "ConditionalExpression":
      return [...findWords(node.test), ...within([node.consequent, node.alternate], shown)];
    case "LogicalExpression":
      return within([node.left, node.right], shown);
    case "CallExpression": {
      if (node.callee.object?.name === "console") return [];
      const name = node.callee.name ?? node.callee.property?.name;
      return [...findWords(node.callee), ...within(node.arguments, SHOWING_CALL.test(name))];
    }
    case "NewExpression":
      // These two are for faults in the code.
      return ["RangeError", "TypeError"].includes(node.callee.name) ? [] : within(node.arguments, false);
    default:
      return within(Object.values(node), false);
  }
}

const wordsIn = (source: string, lang: "ts" | "tsx") => findWords(parseAst(source, { lang }));

test("the page's source has no words of its own", () => {
  const files = Object.entries(SOURCES);
  expect(files.length).toBeGreaterThan(100);
  const found = files.flatMap(([file, source]) =>
    wordsIn(source, file.endsWith("x") ? "tsx" : "ts").map((words) => `${file}: ${words}`),
  );
  expect(found).toEqual([]);
});

test("words are found in text, attributes, toasts and sentences, and ids are let be", () => {
  const source = `
    const advice = "Roll again";
    toast("copied");
    <p class="soft tag" title="to act">{ok ? "yes" : say("page-no")} you {key === "Enter" && <code>--host</code>}</p>`;
  expect(wordsIn(source, "tsx")).toEqual(["Roll again", "copied", "to act", "yes", "you"]);
});
