import { expect, test } from "vitest";
import { forecastLines, strengthOf } from "../../src/games/throwdown/hud/numbers";
import { other, SEATS, sum } from "../../src/games/throwdown/types";
import { steps } from "./steps";

const reveals = steps.flatMap(({ before, events }) =>
  events.flatMap((revealed) => (revealed.type === "revealed" ? [{ before, events, revealed }] : [])),
);

/** What a player takes each line to mean. */
const APPLIES = {
  always: () => true,
  under: (theirs, value) => sum(theirs) < value,
  "under-lowest": (theirs, value) => sum(theirs) < value,
  over: (theirs, value) => sum(theirs) > value,
  "up-to": (theirs, value) => sum(theirs) <= value,
  "at-least": (theirs, value) => sum(theirs) >= value,
  "at-least-lowest": (theirs, value) => sum(theirs) >= value,
  "one-up-to": (theirs, value) => theirs.some((face) => face <= value),
  "all-over": (theirs, value) => theirs.every((face) => face > value),
} satisfies Record<string, (theirs: number[], value: number) => boolean>;

test("the one line of the forecast that applies is what then happens", () => {
  const seen = new Set<string>();
  for (const { before, events, revealed } of reveals) {
    const { plays, values, outcome, winner } = revealed;
    const lines = forecastLines(before.forecast, plays[1].stance, values[1], plays[0].stance);
    const applying = lines.filter(({ when, value }) => APPLIES[when](values[0], value));
    const loser = events.flatMap((event) =>
      event.type === "discarded" && event.cause === outcome ? event.seat : [],
    )[0];
    const costless = outcome === "riposte-holds" && winner === 1 ? "stop" : "even";
    const happened = loser === undefined ? costless : loser === 1 ? "lose" : "win";
    expect(applying.map(({ result }) => result)).toEqual(outcome === "clash-tied" ? [] : [happened]);
    for (const { when } of applying) seen.add(when);
  }
  expect(seen).toEqual(new Set(Object.keys(APPLIES)));
});

test("the forecast has no line for a number under 1", () => {
  const lines = forecastLines(reveals[0]?.before.forecast ?? [], "attack", [1, 5], "riposte");
  expect(lines).toEqual([{ when: "at-least-lowest", result: "even", value: 1 }]);
});

test("a defence wins just when it reaches a number that is written for the attack", () => {
  for (const { revealed } of reveals) {
    const [defender, another] = SEATS.filter((seat) => revealed.plays[seat].stance !== "attack");
    if (defender === undefined || another !== undefined) continue;
    const reaches = sum(strengthOf(revealed, defender)) >= Math.min(...strengthOf(revealed, other(defender)));
    expect(reaches).toBe(revealed.winner === defender);
  }
});
