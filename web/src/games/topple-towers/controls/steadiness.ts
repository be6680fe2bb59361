// How the moment of release sets a flick's steadiness.
import type { Hand } from "../../../generated/topple-towers";
import { reducedMotion, remembered } from "../../../shell/kit";

const PERIOD_MS = 1400;

/** "Time it for me": a practised player's timing in place of one's own. The cone then holds still. */
export const autoTiming = remembered("topple-towers.steady-hand", reducedMotion.peek());

/** Whether the moment of release can change a flick under these house rules. */
export const timingCounts = ({ careless, perfect }: Hand): boolean => careless[0] !== perfect[0];

/** From 0 to 1, at a moment of the page's clock. Its peak is sharp, so that it must be timed. */
export function steadinessAt(ms: number): number {
  return 1 - Math.abs(Math.cos((Math.PI * ms) / PERIOD_MS));
}
