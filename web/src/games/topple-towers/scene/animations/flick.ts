// A flick: its aim, its trajectory in slow motion, what it did, and the return of the fallen dice.
import { Box3, Object3D, Vector3 } from "three";
import type { Flicked, GameView } from "../../../../generated/topple-towers";
import { play, say } from "../../../../shell/kit";
import { faceUp, linear } from "../../../../stage";
import { Film } from "../../../../stage/trajectory";
import { timingCounts } from "../../controls/steadiness";
import { targetOf, wobbles } from "../../geometry";
import type { Caption } from "../../types";
import { BOMB_FACE, type TableScene } from "../table-scene";
import { type AnimationContext, divideTime, pause } from "./animation";

// Percentages of the event's time.
const HIT = { setBomb: 10, aim: 19, slide: 30, read: 22, tidy: 19 };
const MISS = { setBomb: 12, aim: 24, slide: 27, read: 18, tidy: 19 };
// How much of a miss's trajectory is played, in its own seconds. The rest is a slide out of sight.
const LONGEST_MISS = 0.55;
// A bomb that slides far into the dark comes back from its edge.
const IN_SIGHT = new Box3(new Vector3(-70, -80, 0), new Vector3(70, 80, 20));

export async function animateFlick(event: Flicked, context: AnimationContext): Promise<void> {
  const { scene, showing, caption, aim } = context;
  const { seat, flick } = event;
  const time = divideTime(showing.ms, event.touched ? HIT : MISS);
  // The player who made this flick has seen its cone already.
  const aimedHere = typeof aim.peek()?.steadiness === "number";
  await scene.setBomb(seat, flick, time.setBomb);
  if (!aimedHere) {
    aim.value = { ...flick, seat };
    caption.value = { seat, title: say("page-topple-towers-bomb-coming") };
    await pause(context, time.aim);
  }
  aim.value = caption.value = null;
  play("flick");
  await playTrajectory(event, scene, time.slide);
  caption.value = { ...outcome(event), note: aimedHere ? feedback(event, showing.before) : undefined };
  if (event.fallen.length) play("thud");
  await pause(context, time.read);

  const fallen = event.dice.filter(({ name }) => event.fallen.includes(name));
  const returns = fallen.map(async (place, index) => {
    await scene.stage.wait((0.3 * time.tidy * (index + 1)) / fallen.length);
    await scene.dice.giveBackFrom(place, 0.7 * time.tidy);
  });
  await Promise.all([scene.takeBombBack(0.65 * time.tidy), scene.camera.overview(time.tidy), ...returns]);
}

async function playTrajectory(event: Flicked, scene: TableScene, seconds: number): Promise<void> {
  const { seat, trajectory, touched, lost } = event;
  const bomb = scene.bomb?.mesh;
  if (!trajectory || !bomb) return;
  const film = new Film(trajectory);
  const moving = film.bodies.map((name) => {
    // The event names every die that moves, except the bomb.
    const place = event.dice.find((die) => die.name === name);
    return { name, die: place ? scene.dice.standingAt(place) : { mesh: bomb, face: BOMB_FACE } };
  });
  const length = touched ? film.seconds : Math.min(film.seconds, LONGEST_MISS);
  const body = new Object3D();
  let heard = -1;
  const step = (t: number) => {
    const now = t * length;
    for (const { name, die } of moving) {
      if (!die) continue;
      film.place(name, now, body);
      die.mesh.position.copy(body.position);
      die.mesh.quaternion.copy(body.quaternion).multiply(faceUp(die.face));
    }
    const loudest = Math.max(0, ...film.impactsBetween(heard, now).map(({ speed }) => speed));
    if (loudest) play("clack", { volume: Math.min(1.5, loudest / 90) });
    heard = now;
  };
  if (touched && !lost[seat]) void scene.camera.closeTo(1 - seat, seconds / 2);
  await scene.stage.tween(seconds, step, linear);
  const stopped = scene.bomb?.mesh.position;
  if (stopped) IN_SIGHT.clampPoint(stopped, stopped);
}

function outcome({ seat, lost, touched }: Flicked): Caption {
  const [own, count] = seat ? [lost[1], lost[0]] : lost;
  if (count) return { seat, title: say("page-topple-towers-toppled", { count, own }) };
  if (own) return { seat, title: say("page-topple-towers-toppled-own", { count: own }) };
  return { seat, title: touched ? say("page-topple-towers-still-standing") : say("page-topple-towers-missed") };
}

/** What the player who flicked can learn from it. */
function feedback({ seat, flick, touched, error }: Flicked, view: GameView): string | undefined {
  if (!touched && !targetOf(view, { ...flick, seat })) return say("page-topple-towers-aim-at-a-tower");
  if (!wobbles(view.hand)) return undefined;
  const timing = !timingCounts(view.hand)
    ? "even"
    : flick.steadiness >= 0.9
      ? "perfect"
      : flick.steadiness >= 0.6
        ? "steady"
        : "shaky";
  const degrees = Math.round(Math.abs(error));
  const way = degrees ? (error < 0 ? "left" : "right") : "straight";
  return say("page-topple-towers-release", { timing, way, degrees });
}
