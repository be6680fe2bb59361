// Small animations that events are made of.
import { type ColorRepresentation, Vector3 } from "three";
import { play } from "../../../../shell/kit";
import { easeOut, linear, overshoot } from "../../../../stage";
import { noise } from "../../squares";
import type { Battlefield } from "../battlefield";
import { Instance } from "../instances";
import { shapes } from "../models/shapes";

/** Pieces fall into place one after another, and click home. */
export async function dropIn({ stage }: Battlefield, instances: Instance[], seconds: number): Promise<void> {
  const heights = instances.map((instance) => instance.position.z);
  const fall = (t: number) =>
    instances.forEach((instance, i) => {
      const own = Math.min(1, Math.max(0, 2 * t - i / instances.length));
      instance.visible = own > 0;
      instance.position.z = (heights[i] ?? 0) + 7 * (1 - own ** 2);
    });
  await stage.tween(seconds, fall, linear);
  play("place", { volume: 0.6 });
}

export function grow({ stage }: Battlefield, instance: Instance, seconds: number): Promise<void> {
  return stage.tween(seconds, (t) => instance.scale.setScalar(Math.max(t, 0.01)), overshoot);
}

/** Pieces rise, shrink, and are gone. */
export async function vanish(battlefield: Battlefield, ids: readonly string[], seconds: number): Promise<void> {
  const instances = ids.flatMap((id) => battlefield.instance(id) ?? []);
  const heights = instances.map((instance) => instance.position.z);
  for (const id of ids) battlefield.remove(id, [" base", " barrel"]);
  if (!instances.length) return;
  await battlefield.stage.tween(seconds, (t) =>
    instances.forEach((instance, i) => {
      instance.scale.setScalar(1.01 - t);
      instance.position.z = (heights[i] ?? 0) + 4 * t;
    }),
  );
  for (const id of ids) battlefield.remove(id);
}

/** Moves a piece along a straight line in hops. */
export function hop(
  { stage }: Battlefield,
  instance: Instance,
  to: Vector3,
  hops: number,
  height: number,
  seconds: number,
) {
  const from = instance.position.clone();
  const step = (t: number) => {
    instance.position.lerpVectors(from, to, t);
    instance.position.z += height * Math.abs(Math.sin(t * hops * Math.PI));
  };
  return stage.tween(seconds, step, linear);
}

/** A spray of sparks, with a ring that spreads to `radius`. */
export async function burst(
  battlefield: Battlefield,
  at: Vector3,
  paint: ColorRepresentation,
  radius: number,
  seconds: number,
  fireball = false,
) {
  const group = new Instance(null, at);
  const wave = new Instance(shapes.circle(), new Vector3(0, 0, 0.5 - at.z), paint);
  const ball = new Instance(fireball ? shapes.bubble() : null, undefined, paint);
  const core = new Instance(fireball ? shapes.bead() : null, undefined, "#fff3c0");
  const sparks = Array.from(
    { length: fireball ? 40 : 14 },
    (_, i) => new Instance(shapes.bead(), undefined, i % 3 ? paint : "white"),
  );
  battlefield.effects.add(group.add(wave, ball, core, ...sparks));
  const spread = (t: number) => {
    wave.sized(radius * t + 0.01);
    ball.sized(radius * t + 0.01);
    core.sized(radius * 0.6 * Math.sin(t * Math.PI) + 0.01);
    sparks.forEach((spark, i) => {
      const far = radius * t * (0.5 + 0.7 * noise(i));
      spark.position.set(Math.cos(i * 2.4) * far, Math.sin(i * 2.4) * far, far * noise(i + 50) * (1.8 - t));
      spark.sized(0.4 * (1.01 - t));
    });
  };
  await battlefield.stage.tween(seconds, spread, easeOut);
  group.removeFromParent();
}
