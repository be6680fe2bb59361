// The expert's best move, for the turn on which it was asked for.
import { useState } from "preact/hooks";
import type { GameAction } from "../../../generated/topple-towers";
import { announce, say, worded } from "../../../shell/kit";
import type { Option } from "../../../shell/screen";
import type { Props } from "../types";

export interface Hinting {
  best: Option<GameAction> | null;
  thinking: boolean;
  /** Null where no hint is allowed. */
  toggle: (() => void) | null;
}

export const hintTitle = ({ action }: Option<GameAction>) =>
  say("page-topple-towers-hint-title", { move: action.type });

export function useHint({ hint, offers }: Props, position: string): Hinting {
  const [asked, setAsked] = useState<{ position: string; best?: Option<GameAction> } | null>(null);
  const current = asked?.position === position && offers.length ? asked : null;
  async function toggle() {
    if (current) return setAsked(null);
    const request = { position };
    setAsked(request);
    const best = (await hint?.())?.options[0];
    setAsked((now) => (now === request ? (best ? { position, best } : null) : now));
    if (best) announce(`${hintTitle(best)} ${worded(best.reason ?? "")}`);
  }
  return { best: current?.best ?? null, thinking: current !== null && !current.best, toggle: hint && toggle };
}
