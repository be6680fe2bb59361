/** What the last exchange did to each player's dice, read from the log so that it outlasts a reload. */
import type { Discarded, GameEvent } from "../../../generated/throwdown";
import type { Dice } from "../types";

// A tie and a standoff cost nothing.
type Loss = Exclude<Discarded["cause"], "clash-tied" | "standoff">;

export interface Change {
  seat: number;
  /** Why the dice were lost and stay so, perhaps to a school or an arena; or they came back; or the seat chose to take none back. */
  kind: Loss | `effect:${string}` | "back" | "none-back";
  dice: Dice;
}

/** Null once a new round has started, or a lesson has set the dice. */
export function lastExchange(events: (GameEvent | { type: "position-set" })[]): Change[] | null {
  let changes: Change[] = [];
  let isRevealed = false;
  const add = (seat: number, kind: Change["kind"], dice: Dice) => {
    const same = changes.find((change) => change.seat === seat && change.kind === kind);
    if (same) same.dice = [...same.dice, ...dice];
    else changes.push({ seat, kind, dice });
  };
  const takeBack = (seat: number, dice: Dice) => {
    for (const change of changes.filter((each) => each.seat === seat)) {
      change.dice = change.dice.filter((die) => !dice.includes(die));
    }
    add(seat, "back", dice);
  };
  for (const event of events) {
    switch (event.type) {
      case "discarded":
        add(event.seat, event.cause as Loss, [event.die]);
        break;
      case "retrieved":
      case "knock-kept":
        takeBack(event.seat, event.dice);
        break;
      case "effect-used":
        if (event.change === "discarded") add(event.seat, `effect:${event.effect}`, event.dice);
        if (event.change === "taken-back") takeBack(event.seat, event.dice);
        break;
      case "rerolled":
        for (const { seat, choice } of event.declined ?? []) if (choice === "retrieve") add(seat, "none-back", []);
        break;
      case "revealed":
      case "round-started":
      case "position-set":
        changes = [];
        isRevealed = event.type === "revealed";
    }
  }
  return isRevealed ? changes.filter(({ kind, dice }) => dice.length || kind === "none-back") : null;
}
