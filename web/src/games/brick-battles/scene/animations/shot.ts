import { MathUtils, Vector3 } from "three";
import { play, reducedMotion, remembered } from "../../../../shell/kit";
import { easeInOut, linear, type Viewpoint } from "../../../../stage";
import { Film } from "../../../../stage/trajectory";
import { between } from "../../../../stage/viewpoint";
import type { Fired } from "../../types";
import { Instance } from "../instances";
import { FIRE, sideColours } from "../models/palette";
import { shapes } from "../models/shapes";
import { type AnimationContext, divide } from "./context";
import { burst } from "./effects";
import { filmPlayer } from "./films";

export const followShots = remembered("brick-battles.follow", true);

const BALL = "ball";
const TAIL = 9;

/** A shot, slowed so that the eye can follow it. The camera rides behind the ball, and stays where it lands. */
export async function playShot(shot: Fired, { battlefield, camera, before: view, seconds }: AnimationContext) {
  const { stage } = battlefield;
  const film = shot.film && new Film(shot.film);
  const topples = film !== null && film.bodies.length > 1;
  const [findingGun, flying, settling] = divide(seconds, [4, 10, topples ? 15 : 6]);
  const gun = view.guns.find(({ id }) => id === shot.gun);
  if (gun) await camera.reveal(new Vector3(...gun.muzzle), findingGun);
  camera.forgetCloseUp();
  battlefield.point(shot.gun, shot);
  battlefield.keptInSight = [];
  play("boom", { volume: 0.45, pitch: 1.7 });
  if (!film) return;
  const seek = filmPlayer(battlefield, film);
  const side = gun?.side ?? 0;
  const ball = new Instance(shapes.ball(), undefined, FIRE).sized(view.sizes.ball_radius);
  const tail = Array.from({ length: TAIL }, (_, i) =>
    new Instance(shapes.bead(), undefined, sideColours(side).light).sized(0.4 - i * 0.04),
  );
  const ballAt = (moment: number) => {
    film.place(BALL, moment, ball);
    return ball.position.clone();
  };
  const lands = film.firstImpactSeconds ?? Math.min(film.seconds, 0.6);
  const [muzzle, landing] = [ballAt(0), ballAt(lands)];
  battlefield.effects.add(ball, ...tail);

  const following = followShots.value && !reducedMotion.value;
  const start = stage.rig.viewpoint;
  const swing = MathUtils.euclideanModulo(shot.heading - start.heading + 180, 360) - 180;
  const heading = start.heading + MathUtils.clamp(swing, -40, 40);
  const closeOn = (target: Vector3): Viewpoint => {
    const reach = [-11, 11].flatMap((x) => [-11, 11].map((y) => new Vector3(x, y, 0)));
    return { target, heading, pitch: 34, distance: stage.rig.framing(reach, { heading, pitch: 34 }).distance };
  };
  const { width, length } = view.field;
  const edge = new Vector3(width, length, 20).multiplyScalar(view.sizes.brick);

  void burst(battlefield, muzzle, "#ffd27a", 2.2, flying / 2);
  play("whoosh", { volume: 0.7 });
  const fly = (t: number) => {
    for (const [i, bead] of tail.entries()) film.place(BALL, Math.max(0, t - (i + 1) * 0.016) * lands, bead);
    seek(t * lands);
    const ahead = ballAt(t * lands)
      .lerp(landing, 0.3)
      .clamp(new Vector3(), edge);
    if (following) void stage.rig.look(between(start, closeOn(ahead), easeInOut(Math.min(1, t * 1.15))));
  };
  await stage.tween(flying, fly, linear);
  battlefield.effects.remove(...tail);

  const wet = battlefield.floorAt(landing) > 0.2 && landing.z < 1.2;
  if (film.firstImpactSeconds !== undefined) {
    play(wet ? "splash" : shot.struck.length ? "topple" : "thud");
    void burst(battlefield, landing, wet ? "#9fe0ff" : "#ffb347", 3.5, flying / 2);
  }
  const rest = film.seconds - lands;
  const settle = (t: number) => {
    // Slowly at first, while pieces topple, and faster as they slide to rest.
    const moment = lands + (topples ? rest * (0.25 * t + 0.75 * t ** 4) : Math.min(rest, 0.3) * t);
    seek(moment);
    ballAt(moment);
  };
  await stage.tween(settling, settle, linear);
  ball.removeFromParent();
}
