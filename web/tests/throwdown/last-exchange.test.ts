import { expect, test } from "vitest";
import { lastExchange } from "../../src/games/throwdown/hud/last-exchange";
import { ABSENT, SEATS, SIDES, sorted, valueIn } from "../../src/games/throwdown/types";
import type { GameEvent, GameView } from "../../src/generated/throwdown";
import { steps } from "./steps";

test("the recap accounts for every die that an exchange cost or won back", () => {
  const log: GameEvent[] = [];
  const kinds = new Set<string>();
  let start: GameView | undefined;
  for (const { before, events, after } of steps) {
    log.push(...events);
    if (before.phase === "play") start = before;
    if (!start || events.at(-1)?.type !== "rerolled") continue;
    const changes = lastExchange(log.slice(-40)) ?? [];
    for (const seat of SEATS) {
      const [had, has] = [start, after].map((view) => SIDES.filter((die) => valueIn(view.hands[seat], die) !== ABSENT));
      const dice = (back: boolean) =>
        changes.flatMap((change) => (change.seat === seat && (change.kind === "back") === back ? change.dice : []));
      expect(sorted(dice(false))).toEqual(had?.filter((die) => !has?.includes(die)));
      expect(dice(true)).toEqual(expect.arrayContaining(has?.filter((die) => !had?.includes(die)) ?? []));
    }
    for (const { kind } of changes) kinds.add(kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["spare", "critical", "back", "none-back"]));
});
