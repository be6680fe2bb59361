import type { Props, Seat } from "../types";
import type { Draft } from "./draft";

/**
 * Of the things that a lesson points at (`die-8`, `their-die-8`, `space-block`), those still to be tapped.
 * The dice come before the space.
 */
export function stillToTap({ scenario, viewSeat }: Props, draft: Draft | null): string[] {
  if (!scenario || !draft) return [];
  const done = [`space-${draft.stance}`, ...draft.dice.map((die) => pointAt(die, draft.seat, viewSeat))];
  const left = scenario.points.filter((point) => !done.includes(point));
  const dice = left.filter((point) => !point.startsWith("space-"));
  return dice.length ? dice : left;
}

export function pointAt(die: number, owner: Seat, viewSeat: number | null): string {
  return owner === viewSeat ? `die-${die}` : `their-die-${die}`;
}
