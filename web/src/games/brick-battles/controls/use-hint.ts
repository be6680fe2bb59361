import { useRef, useState } from "preact/hooks";
import { worded } from "../../../shell/kit";
import type { Props } from "../types";
import type { Turn } from "./turn";

export interface Hinting {
  thinking: boolean;
  ask(): void;
}

/** Asks for a hint, and makes it the turn's choice. Gives nothing where no hint is allowed. */
export function useHint({ hint, step, viewSeat, view, offers }: Props, turn: Turn): Hinting | undefined {
  // Both sides set up at once, so there a hint outlasts the other side's steps.
  const decision = `${viewSeat} ${view.phase === "set-up" ? view.to_place.filter(({ seat }) => seat === viewSeat).length : step}`;
  const [asked, setAsked] = useState("");
  const latest = useRef({ decision, turn });
  latest.current = { decision, turn };
  if (!hint) return undefined;
  const ask = async () => {
    if (asked === decision || !offers.length) return;
    setAsked(decision);
    const [best] = (await hint())?.options ?? [];
    if (latest.current.decision !== decision) return;
    setAsked("");
    if (best) latest.current.turn.suggest(best.action, worded(best.reason ?? best.label_data ?? "", "screen"));
  };
  return { thinking: asked === decision, ask: () => void ask() };
}
