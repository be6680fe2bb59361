/** What the Block on the card would cost each side, as the server works it out for each Attack that it holds. */
import { useEffect, useState } from "preact/hooks";
import type { GameAction, HeldAttack } from "../../../generated/throwdown";
import { mustRemember } from "../log-wording";
import type { Props } from "../types";
import type { Choosing } from "./draft";

export interface Spares {
  /** The Attacks that the player has to reckon with. Null until the server has answered. */
  attacks: HeldAttack[] | null;
  /** The one being shown. Null if none of them leaves a die spare. */
  example: HeldAttack | null;
  /** Shows the next higher or lower Attack. */
  step(by: number): void;
}

/** The highest of those that cost the most. */
function costliest(attacks: HeldAttack[]): number {
  const spares = attacks.map(({ spare }) => spare.length);
  return spares.lastIndexOf(Math.max(...spares));
}

/** Null unless a Block is ready. */
export function useSpares(table: Props, { ready, actions }: Choosing): Spares | null {
  const block: GameAction | null = actions.length && ready?.type === "play" && ready.stance === "block" ? ready : null;
  const key = block && JSON.stringify([table.viewSeat, table.view.hands, block]);
  const [answer, setAnswer] = useState<{ key: string; held: HeldAttack[]; steps: number } | null>(null);
  useEffect(() => {
    if (!block || !key) return;
    void table.preview?.(block).then((held) => held && setAnswer({ key, held: held as HeldAttack[], steps: 0 }));
  }, [key]);

  if (!block) return null;
  if (answer?.key !== key) return { attacks: null, example: null, step() {} };
  // Which totals are possible would give covered numbers away.
  const attacks = answer.held.filter(({ possible }) => possible || mustRemember(table, table.view.covered));
  const example = attacks.at((costliest(attacks) + answer.steps) % attacks.length);
  // A lesson shows spare dice only where they cost something.
  const least = table.scenario?.points.length ? 2 : 1;
  return {
    attacks,
    example: example && attacks.some(({ spare }) => spare.length >= least) ? example : null,
    step: (by) => setAnswer({ ...answer, steps: answer.steps + by }),
  };
}
