// Plays what the physics engine filmed.
import { Object3D } from "three";
import { play } from "../../../../shell/kit";
import { linear } from "../../../../stage";
import { Film } from "../../../../stage/trajectory";
import type { Trajectory } from "../../types";
import type { Battlefield } from "../battlefield";

/** Returns a function that sets the field to a moment of a film, and sounds the knocks since the last one. */
export function filmPlayer(battlefield: Battlefield, film: Film): (seconds: number) => void {
  const body = new Object3D();
  const moving = film.bodies.flatMap((id) => {
    const instance = battlefield.instance(id);
    if (!instance) return [];
    battlefield.remove(id, [" base"]);
    // A model and its body may call different directions their front.
    film.place(id, 0, body);
    return [{ id, instance, offset: body.quaternion.clone().invert().multiply(instance.quaternion) }];
  });
  let heard = 0;
  return (seconds) => {
    for (const { id, instance, offset } of moving) {
      film.place(id, seconds, instance);
      instance.quaternion.multiply(offset);
    }
    const loudest = Math.max(0, ...film.impactsBetween(heard, seconds).map(({ speed }) => speed));
    if (loudest > 25) play("clack", { volume: Math.min(1, loudest / 250) });
    heard = seconds;
  };
}

export async function playFilm(battlefield: Battlefield, trajectory: Trajectory | null, seconds: number) {
  if (!trajectory) return;
  const film = new Film(trajectory);
  const seek = filmPlayer(battlefield, film);
  await battlefield.stage.tween(seconds, (t) => seek(t * film.seconds), linear);
}
