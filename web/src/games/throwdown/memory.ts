/** The memory aid: whether the opponent's values stay in sight. */
import { useEffect, useState } from "preact/hooks";
import type { GameEvent } from "../../generated/throwdown";
import type { Pair, Props } from "./types";

const OPENING_LOOK_MS = 6000;

type Table = Pick<Props, "rules" | "seats" | "mode" | "mine">;

/** Spectators and replays see whatever is public. */
export function mustRemember({ rules, seats, mode, mine }: Table): boolean {
  if (mode !== "play" || !mine.length) return false;
  return rules.memory_aid === "auto" ? seats.every((seat) => !seat.bot) : rules.memory_aid === "off";
}

/** Whose dice are covered. A round opens with a look at them all, even if its roll was missed. */
export function useCovered(props: Props): { covered: Pair<boolean>; looking: boolean } {
  const { view, eyes, result } = props;
  const covering = mustRemember(props) && !result;
  const opens = covering && eyes !== null && view.phase === "play" && view.exchanges === 0;
  const opening = opens && `${eyes} ${view.wins}`;
  const [lookedAt, setLookedAt] = useState("");
  useEffect(() => {
    if (!opening || props.busy) return;
    const timer = setTimeout(() => setLookedAt(opening), OPENING_LOOK_MS);
    return () => clearTimeout(timer);
  }, [opening, props.busy]);
  const looking = opening !== false && opening !== lookedAt;
  const hidden = (seat: number) => covering && !looking && seat !== eyes;
  return { covered: [hidden(0), hidden(1)], looking };
}

/** What the log keeps of an event. It mustn't do the remembering for a player. */
export function forLog(event: GameEvent, text: string, table: Table): string {
  if (event.type === "committed") return "";
  if (!mustRemember(table)) return text;
  if (event.type === "round-started") return `Round ${event.round}. All the dice are rolled.`;
  return event.type === "rerolled" ? "The dice are re-rolled and covered." : text;
}
