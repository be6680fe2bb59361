import { expect, test } from "vitest";
import {
  type Action,
  afterTap,
  fill,
  formsOf,
  isPointedAt,
  type Move,
  type Picking,
  type Tap,
} from "../src/shell/pieces/forms";

function move(action: Action, choices = {}, ranges = {}, choiceLabels: string[] = []): Move {
  return { offer: { action, choices, ranges }, label: Object.values(action).join(" "), choiceLabels };
}

/** The first form, after taps on places of the one piece. */
function afterTaps(moves: Move[], picking: Picking, places: number[]) {
  const forms = formsOf(moves, [picking]);
  const taps = places.reduce<Tap[]>((so, place) => afterTap(forms, so, picking, 0, place)?.taps ?? so, []);
  return fill(forms[0] as (typeof forms)[0], taps, {});
}

const filled = (moves: Move[], picked = {}) => formsOf(moves, []).map((form) => fill(form, [], picked));

test("a few plain offers are buttons, and more of one type become pickers", () => {
  const bids = [1, 2, 3].flatMap((count) => [5, 6].map((face) => move({ type: "bid", count, face }))).slice(1);
  expect(filled(bids.slice(0, 4)).map(({ label }) => label)).toEqual(["bid 1 6", "bid 2 5", "bid 2 6", "bid 3 5"]);
  const [bid, call] = filled([...bids, move({ type: "call" })], { face: 5 });
  expect([bid?.label, call?.label]).toEqual(["bid 1 6", "call"]);
  expect(bid?.pickers[1]?.options).toEqual([
    { value: 5, allowed: false },
    { value: 6, allowed: true },
  ]);
  expect(filled(bids, { count: 3, face: 5 })[0]?.action).toEqual({ type: "bid", count: 3, face: 5 });
});

test("a mixture of choices has its own label, whatever the order of its fields", () => {
  const offer = move({ type: "go", a: 1, b: "x" }, { b: ["x", "y", "z"], a: [1, 2] }, {}, [..."ABCDEF"]);
  expect(filled([offer], { a: 2, b: "y" })[0]?.label).toBe("E");
});

test("a slider keeps within the range of the offer that the pickers lead to", () => {
  const moves = [10, 3].map((high, gun) => move({ type: "fire", gun, power: 1 }, {}, { power: { low: 1, high } }));
  const [form] = filled(moves, { gun: 1, power: 8 });
  expect(form?.action).toEqual({ type: "fire", gun: 1, power: 3 });
  expect(form?.pickers.map(({ field }) => field)).toEqual(["gun"]);
});

test("a single value that is offered beside a range can be reached, and so can the range", () => {
  const moves = [move({ type: "bet", sum: 0 }), move({ type: "bet", sum: 5 }, {}, { sum: { low: 5, high: 9 } })];
  expect(filled(moves, { sum: 7 }).map(({ action }) => action.sum)).toEqual([0, 7]);
});

test.each([
  [[], "start", undefined],
  [[1], "start", undefined],
  [[0], "end", undefined],
  [[0, 2], undefined, [0, 2]],
  [[0, 2, 1], undefined, [0, 1]],
  [[0, 3, 2], undefined, [3, 2]],
  [[0, 2, 0], "start", undefined],
])("taps on %j fill a move's start and end", (places, missing, squares) => {
  const moves = [move({ type: "slide", start: 0, end: 1 }, { end: [1, 2] }), move({ type: "slide", start: 3, end: 2 })];
  const form = afterTaps(moves, { fields: ["start", "end"], values: [0, 1, 2, 3] }, places);
  expect(form.missing).toBe(missing);
  if (squares) expect([form.action.start, form.action.end]).toEqual(squares);
});

test("taps add equal dice to a set, in any order, and take them away", () => {
  const moves = [move({ type: "keep", faces: [] }, { faces: [[], [5], [2, 5], [5, 5], [2, 5, 5]] })];
  const kept = (...places: number[]) => afterTaps(moves, { fields: ["faces"], values: [5, 2, 5] }, places);
  expect(kept(2, 0).action.faces).toEqual([5, 5]);
  expect(kept(0, 1, 2, 0).action.faces).toEqual([2, 5]);
  expect(kept(1).missing).toBe("faces");
});

test("a field with a value that no piece has gets a picker", () => {
  const moves = [move({ type: "play", card: "A" }, { card: ["A", null] })];
  const form = afterTaps(moves, { fields: ["card"], values: ["A"] }, []);
  expect([form.missing, form.pickers[0]?.options.length]).toEqual([undefined, 2]);
});

test("a lesson points at the place whose value it names, in any field that the piece picks", () => {
  const hand = { fields: ["card", "spare"], values: ["7♥", "K♠", "10♦"] };
  const pointed = (...points: string[]) => [0, 1, 2].filter((place) => isPointedAt(points, hand, place));
  expect(pointed("card-K♠", "spare-10♦")).toEqual([1, 2]);
  expect(pointed("card-1", "start-7♥", "card")).toEqual([]);
});
