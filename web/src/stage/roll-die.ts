import type { Mesh, Vector3 } from "three";
import { DIE_SIZE, faceUp, UP } from "./die";
import type { Stage } from "./stage";
import { linear } from "./tweens";

// When a rolled die strikes the table, as shares of the roll's time.
const BOUNCES = [0.42, 0.72, 0.9, 1];

export interface Roll {
  /** Where the die's centre starts and comes to rest. */
  from: Vector3;
  to: Vector3;
  value: number;
  yaw?: number;
  seconds?: number;
  /** Called as it strikes the table, with a strength from 0 to 1. */
  onBounce?(strength: number): void;
}

/** Tumbles a die across the table until it shows a value. */
export function rollDie(stage: Stage, die: Mesh, { from, to, value, yaw, seconds = 0.9, onBounce }: Roll) {
  const rest = faceUp(value, yaw);
  const axis = UP.clone().cross(to.clone().sub(from).setZ(0));
  if (axis.lengthSq() === 0) axis.set(1, 0, 0);
  axis.normalize().setZ(0.35).normalize();
  const half = (DIE_SIZE * die.scale.z) / 2;
  let bounced = 0;
  const step = (t: number) => {
    const hop = BOUNCES.findIndex((end) => t <= end);
    const start = BOUNCES[hop - 1] ?? 0;
    const along = (t - start) / ((BOUNCES[hop] ?? 1) - start);
    if (hop > bounced && t < 1) onBounce?.(0.6 ** (hop - 1));
    bounced = hop;
    const left = (1 - t) ** 2;
    die.quaternion.setFromAxisAngle(axis, -left * 5 * Math.PI).multiply(rest);
    // A tilted cube stands taller, on its lowest corner.
    const down = UP.clone().applyQuaternion(die.quaternion.clone().invert());
    const tilt = half * (Math.abs(down.x) + Math.abs(down.y) + Math.abs(down.z) - 1);
    const drop = hop === 0 ? (from.z - to.z) * (1 - along ** 2) : 0;
    die.position.lerpVectors(to, from, left);
    die.position.z = to.z + tilt + drop + half * 16 * 0.35 ** hop * along * (1 - along);
  };
  return stage.tween(seconds, step, linear);
}
