/** The memory aid: whether the opponent's values stay in sight. */

import { useEffect, useState } from "preact/hooks";
import type { Covered, GameView } from "../../../generated/throwdown";
import type { TableFacts } from "../../../shell/screen";
import { isAgainstBot, type Pair, type Props } from "../types";

const OPENING_LOOK_MS = 6000;

/** Spectators and replays see whatever is public. */
export function mustRemember({ seats, mode, mine }: TableFacts, covered: Covered): boolean {
  if (mode !== "play" || !mine.length) return false;
  return isAgainstBot(seats) ? covered.against_bot : covered.between_people;
}

/** Whose dice are covered. A round opens with a look at them all, even if its roll was missed. */
export function useCovered(props: Props): { covered: Pair<boolean>; looking: boolean } {
  const { view, viewSeat, result } = props;
  const covering = mustRemember(props, view.covered) && !result;
  const opens = covering && viewSeat !== null && view.phase === "play" && view.exchanges === 0;
  const opening = opens && `${viewSeat} ${view.wins}`;
  const [lookedAt, setLookedAt] = useState("");
  useEffect(() => {
    if (!opening || props.busy) return;
    const timer = setTimeout(() => setLookedAt(opening), OPENING_LOOK_MS);
    return () => clearTimeout(timer);
  }, [opening, props.busy]);
  const looking = opening !== false && opening !== lookedAt;
  const hidden = (seat: number) => covering && !looking && seat !== viewSeat;
  return { covered: [hidden(0), hidden(1)], looking };
}

/** The log mustn't do the remembering for a player. */
export function logWording(table: TableFacts, view: Pick<GameView, "covered">): "covered" | "log" {
  return mustRemember(table, view.covered) ? "covered" : "log";
}
