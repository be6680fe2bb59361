/** Sends a choice to the server as soon as the table will take it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameAction } from "../../../generated/throwdown";
import { isAgainstBot, type Props } from "../types";

export interface Sending {
  /** A choice is on its way, so nothing more may be chosen. */
  sent: boolean;
  send(action: GameAction): void;
}

/** The table is busy for a moment when the opponent commits. A choice confirmed just then waits, and isn't lost. */
export function useSending({ act, busy, seats }: Props, key: string, actions: GameAction[]): Sending {
  const [chosen, setChosen] = useState<{ key: string; action: GameAction | null } | null>(null);
  const lastSent = useRef<GameAction | null>(null);
  // A question with one answer is only asked to keep the opponent guessing, and a bot doesn't time the reply.
  const forced = actions.length === 1 && isAgainstBot(seats) ? actions[0] : null;
  const action = (chosen?.key === key ? chosen.action : forced) ?? null;

  useLayoutEffect(() => {
    if (!action || busy || action === lastSent.current) return;
    lastSent.current = action;
    setChosen({ key, action });
    void act(action).then((taken) => {
      if (taken) return;
      lastSent.current = null;
      setChosen({ key, action: null });
    });
  }, [action, busy]);
  return { sent: action !== null, send: (next) => action || setChosen({ key, action: next }) };
}
