/** The memory aid: whether the opponent's values stay in sight. */

import { useEffect, useState } from "preact/hooks";
import { mustRemember } from "../log-wording";
import type { Pair, Props } from "../types";

const OPENING_LOOK_MS = 6000;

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
