// What a pull does to an aim. A natural pull changes nothing, so it flicks at the tower that has the ring.
import { MathUtils } from "three";
import type { Aim } from "../types";

/** A pull shorter than this fires nothing. */
export const SLACK_PX = 16;
// Lengths of pull, where the screen has room for them. Between the first two, the power is what it was.
const [SOFTER_PX, HARDER_PX, HARDEST_PX] = [52, 124, 220];
// A thumb that means to pull straight drifts by this many pixels, and by this share of the pull's length.
const [DRIFT_PX, DRIFT] = [8, 0.25];
// How far the aim moves along the other row, for each pixel that the finger slides.
const CM_PER_PX = 0.075;

export interface PullStart {
  aim: Pick<Aim, "direction" | "strength">;
  /** Centimetres between the rows. */
  distance: number;
  /** Pixels to the right for each pixel down, along the line that leads straight back from the aim. */
  slope: number;
  /** Pixels between the finger and the foot of the screen. */
  room: number;
}

/** How much of a sideways move is meant. Straight down, straight back from the aim, and all between, are straight. */
function slide({ slope }: PullStart, x: number, y: number): number {
  const [left, right] = [Math.min(slope, -DRIFT) * y - DRIFT_PX, Math.max(slope, DRIFT) * y + DRIFT_PX];
  return x - MathUtils.clamp(x, left, right);
}

function strengthOf({ aim: { strength }, room }: PullStart, y: number): number {
  const scale = MathUtils.clamp((room - SLACK_PX) / (HARDEST_PX - SLACK_PX), 0.3, 1);
  const length = SLACK_PX + (y - SLACK_PX) / scale;
  if (length < SOFTER_PX) return MathUtils.mapLinear(length, SLACK_PX, SOFTER_PX, strength / 2, strength);
  return MathUtils.mapLinear(MathUtils.clamp(length, HARDER_PX, HARDEST_PX), HARDER_PX, HARDEST_PX, strength, 1);
}

/**
 * The aim once the finger has moved by `x` and `y` pixels, or null if it hasn't pulled back.
 *
 * The aim goes the way that the finger slides. A bomb lies near the screen's edge with every tower on its
 * other side, so a catapult's opposite pull would have no room.
 */
export function pulled(start: PullStart, x: number, y: number): PullStart["aim"] | null {
  if (y < SLACK_PX) return null;
  const across = Math.tan(MathUtils.degToRad(start.aim.direction)) + (slide(start, x, y) * CM_PER_PX) / start.distance;
  return { direction: MathUtils.radToDeg(Math.atan(across)), strength: strengthOf(start, y) };
}
