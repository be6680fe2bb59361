// Plays what the physics engine filmed.
import { MathUtils, Object3D, Vector3 } from "three";
import { play, reducedMotion, remembered } from "../../../../shell/kit";
import { easeInOut, linear, type Viewpoint } from "../../../../stage";
import { Film, impactSeconds } from "../../../../stage/trajectory";
import { between } from "../../../../stage/viewpoint";
import { sideOf } from "../../squares";
import type { Fired, GameView, Trajectory } from "../../types";
import type { Battlefield } from "../battlefield";
import { Instance } from "../instances";
import { FIRE, sideColours } from "../models/palette";
import { shapes } from "../models/shapes";
import { burst } from "./effects";

export const followShots = remembered("brick-battles.follow", true);

const BALL = "ball";
const FLIGHT_SECONDS = 1;
const LONGEST_AFTERMATH = 1.5;
const TAIL = 9;

/** Returns a function that sets the field to a moment of a film, and sounds the knocks since the last one. */
function filmPlayer(battlefield: Battlefield, film: Film): (seconds: number) => void {
  const body = new Object3D();
  const moving = film.bodies.flatMap((id) => {
    const piece = battlefield.instance(id);
    if (!piece) return [];
    battlefield.remove(id, [" base"]);
    // A model and its body may call different directions their front.
    film.place(id, 0, body);
    return [{ id, piece, offset: body.quaternion.clone().invert().multiply(piece.quaternion) }];
  });
  let heard = 0;
  return (seconds) => {
    for (const { id, piece, offset } of moving) {
      film.place(id, seconds, piece);
      piece.quaternion.multiply(offset);
    }
    const loudest = Math.max(0, ...film.impactsBetween(heard, seconds).map(({ speed }) => speed));
    if (loudest > 25) play("clack", { volume: Math.min(1, loudest / 250) });
    heard = seconds;
  };
}

export async function playFilm(
  battlefield: Battlefield,
  trajectory: Trajectory | null,
  slowness: number,
): Promise<void> {
  if (!trajectory) return;
  const film = new Film(trajectory);
  const seek = filmPlayer(battlefield, film);
  await battlefield.stage.tween(Math.min(film.seconds * slowness, 2 * slowness), (t) => seek(t * film.seconds), linear);
}

/** A shot, slowed so that the eye can follow it. The camera rides behind the ball, and stays where it lands. */
export async function playShot(battlefield: Battlefield, shot: Fired, view: GameView): Promise<void> {
  const { stage } = battlefield;
  battlefield.point(shot.gun, shot);
  battlefield.wanted = [];
  play("boom", { volume: 0.45, pitch: 1.7 });
  if (!shot.film) return;
  const film = new Film(shot.film);
  const seek = filmPlayer(battlefield, film);
  const side = view.guns.find(({ id }) => id === shot.gun)?.side ?? sideOf(shot.gun);
  const ball = new Instance(shapes.ball(), undefined, FIRE).sized(view.sizes.ball_radius);
  const tail = Array.from({ length: TAIL }, (_, i) =>
    new Instance(shapes.bead(), undefined, sideColours(side).light).sized(0.4 - i * 0.04),
  );
  const ballAt = (seconds: number) => {
    film.place(BALL, seconds, ball);
    return ball.position.clone();
  };
  const knock = shot.film.impacts.find(({ first, second }) => first === BALL || second === BALL);
  const lands = knock ? impactSeconds(knock) : Math.min(film.seconds, 0.6);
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

  void burst(battlefield, muzzle, "#ffd27a", 2.2);
  play("whoosh", { volume: 0.7 });
  const fly = (t: number) => {
    for (const [i, bead] of tail.entries()) film.place(BALL, Math.max(0, t - (i + 1) * 0.016) * lands, bead);
    seek(t * lands);
    const ahead = ballAt(t * lands)
      .lerp(landing, 0.3)
      .clamp(new Vector3(), edge);
    if (following) void stage.rig.look(between(start, closeOn(ahead), easeInOut(Math.min(1, t * 1.15))));
  };
  await stage.tween(FLIGHT_SECONDS, fly, linear);
  battlefield.effects.remove(...tail);

  const wet = battlefield.floorAt(landing) > 0.2 && landing.z < 1.2;
  if (knock) {
    play(wet ? "splash" : shot.struck.length ? "topple" : "thud");
    void burst(battlefield, landing, wet ? "#9fe0ff" : "#ffb347", 3.5);
  }
  const rest = film.seconds - lands;
  const longest = film.bodies.length > 1 ? LONGEST_AFTERMATH : 0.6;
  const settle = (t: number) => {
    // Slowly at first, while pieces topple, and faster as they slide to rest.
    const seconds = lands + (film.bodies.length > 1 ? rest * (0.25 * t + 0.75 * t ** 4) : Math.min(rest, 0.3) * t);
    seek(seconds);
    ballAt(seconds);
  };
  await stage.tween(longest, settle, linear);
  ball.removeFromParent();
}
