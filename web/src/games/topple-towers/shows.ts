// How each event plays out on the table.
import type { Signal } from "@preact/signals";
import { Box3, type Mesh, Object3D, Vector3 } from "three";
import type { Built, Flicked, GameEvent, GameView, RolledOff } from "../../generated/topple-towers";
import { play } from "../../shell/kit";
import type { Showing } from "../../shell/screen";
import { faceUp, linear, rollDie } from "../../stage";
import { Film } from "../../stage/trajectory";
import { type Aim, targetOf } from "./aim";
import { BOMB_FACE, type Board } from "./board";
import type { News } from "./callout";
import { restOf } from "./dice";
import { dieAt, facing, SEATS } from "./places";

// A real flick is over in half a second, too fast to enjoy.
const SLOW_MOTION = { hit: 2.6, miss: 1.6 };
const LONGEST_MISS = 0.55;
// A bomb that slides far into the dark comes back from its edge.
const IN_SIGHT = new Box3(new Vector3(-70, -80, 0), new Vector3(70, 80, 20));

export interface Show {
  board: Board;
  showing: Showing<GameView>;
  names: string[];
  news: Signal<News | null>;
  aim: Signal<Aim | null>;
}

export async function show(event: GameEvent, context: Show): Promise<void> {
  const { board, showing, news, aim } = context;
  if (event.type === "flicked") await showFlick(event, context);
  else if (aim.peek()) {
    aim.value = null;
    await board.standDown();
  }
  if (event.type === "rolled-off") await showRollOff(event, context);
  if (event.type === "built") await showBuild(event, context);
  if (event.type === "time-ran-out") {
    news.value = { seat: event.seat, title: "Out of time" };
    await showing.wait(700);
  }
  news.value = null;
}

/** Picks a die up from its pool, and throws it over the row. */
async function roll({ board: { stage, dice } }: Show, mesh: Mesh, seat: number, value: number, to: Vector3) {
  const from = new Vector3(to.x * 0.5, to.y - facing(seat) * 8, 8);
  await dice.hop(mesh, { position: from, rotation: faceUp(7 - value, 1) }, 0.22, 1);
  const onBounce = (strength: number) => play("clack", { volume: 0.5 * strength });
  await rollDie(stage, mesh, {
    from,
    to,
    value,
    yaw: Math.random() - 0.5,
    seconds: 0.65 + Math.random() * 0.2,
    onBounce,
  });
}

async function showRollOff({ pairs, first }: RolledOff, context: Show): Promise<void> {
  const { board, showing, names, news } = context;
  const meshes = [board.dice.take(0), board.dice.take(1)] as const;
  news.value = { seat: null, title: "Who goes first?" };
  await showing.wait(400);
  for (const pair of pairs) {
    const spot = (seat: number) => dieAt([facing(seat) * -1.2, facing(seat) * -1.8]);
    await Promise.all(SEATS.map((seat) => roll(context, meshes[seat], seat, pair[seat], spot(seat))));
    const tie = pair[0] === pair[1];
    const dice = SEATS.map((seat) => ({ seat, face: pair[seat], counts: tie || seat === first }));
    news.value = { seat: tie ? null : first, title: tie ? "A tie! Again" : `${names[first]} goes first`, dice };
    await showing.wait(tie ? 600 : 1000);
  }
  await Promise.all(SEATS.map((seat) => board.dice.giveBack(meshes[seat], seat)));
}

async function showBuild({ seat, faces, pieces, to_go }: Built, context: Show): Promise<void> {
  const { board, showing, news } = context;
  const { dice, places, stage } = board;
  const rolled = faces.map((face, index) => ({
    face,
    mesh: dice.take(seat),
    piece: pieces.find((piece) => piece.roll === index),
  }));
  play("roll", { volume: 0.6 });
  await Promise.all(
    rolled.map(({ mesh, face }, index) => roll(context, mesh, seat, face, places.rolled(seat, index, faces.length))),
  );
  const title = pieces.length ? `${pieces.length} to stack` : "Nothing to stack";
  news.value = { seat, title, dice: rolled.map(({ face, piece }) => ({ seat, face, counts: piece !== undefined })) };
  if (!pieces.length) play("bad", { volume: 0.5 });
  await showing.wait(600);

  let stacked = 0;
  const moves = rolled.map(async ({ mesh, piece }) => {
    if (!piece) return dice.giveBack(mesh, seat);
    await stage.wait(0.22 * stacked++);
    await dice.hop(mesh, restOf(piece.die), 0.45, 4);
    dice.stand(mesh, seat, piece.site, piece.level, piece.die.face);
    play("place", { pitch: 1 + 0.2 * piece.level });
    if (piece.level === showing.after.height - 1) play("good", { volume: 0.6 });
  });
  await Promise.all(moves);
  if (to_go) return;
  news.value = { seat, title: "Every tower stands!" };
  await board.camera.closeTo(seat, 0.9);
  await showing.wait(500);
}

async function showFlick(event: Flicked, context: Show): Promise<void> {
  const { board, showing, news, aim } = context;
  const { seat, flick } = event;
  // The player who made this flick has seen its cone already.
  const seen = typeof aim.peek()?.steadiness === "number";
  await board.setBomb(seat, flick);
  if (!seen) {
    aim.value = { ...flick, seat };
    news.value = { seat, title: "Bomb!" };
    await showing.wait(800);
  }
  aim.value = news.value = null;
  play("flick");
  await playFilm(event, context);
  news.value = verdict(event, seen ? lesson(event, showing.before) : undefined);
  if (event.fallen.length) play("thud");
  await showing.wait(event.touched ? 900 : 600);

  const returning = event.fallen.map(async (id, index) => {
    const die = board.dice.standing.get(id);
    board.dice.standing.delete(id);
    await board.stage.wait(0.08 * (index + 1));
    if (die) await board.dice.giveBack(die.mesh, die.seat, 0.55);
  });
  await Promise.all([board.takeBombBack(), board.camera.overview(0.7), ...returning]);
}

async function playFilm({ seat, trajectory, touched, lost }: Flicked, { board }: Show): Promise<void> {
  if (!trajectory || !board.bomb) return;
  const film = new Film(trajectory);
  const cast = new Map([...board.dice.standing, ["bomb", { ...board.bomb, face: BOMB_FACE }]]);
  const length = touched ? film.seconds : Math.min(film.seconds, LONGEST_MISS);
  const body = new Object3D();
  let heard = -1;
  const step = (t: number) => {
    const now = t * length;
    for (const id of film.bodies) {
      const die = cast.get(id);
      if (!die) continue;
      film.place(id, now, body);
      die.mesh.position.copy(body.position);
      die.mesh.quaternion.copy(body.quaternion).multiply(faceUp(die.face));
    }
    const loudest = Math.max(0, ...film.impactsBetween(heard, now).map(({ speed }) => speed));
    if (loudest) play("clack", { volume: Math.min(1.5, loudest / 90) });
    heard = now;
  };
  if (touched && !lost[seat]) void board.camera.closeTo(1 - seat, 0.6);
  await board.stage.tween(length * (touched ? SLOW_MOTION.hit : SLOW_MOTION.miss), step, linear);
  const bomb = board.bomb?.mesh.position;
  if (bomb) IN_SIGHT.clampPoint(bomb, bomb);
}

/** What the player who flicked can learn from it. */
function lesson({ seat, flick, touched, error }: Flicked, view: GameView): string {
  if (!touched && !targetOf(view, { ...flick, seat })) return "Aim until a ring shows round a tower";
  const timing = flick.steadiness >= 0.9 ? "Perfect" : flick.steadiness >= 0.6 ? "Steady" : "Shaky";
  const drift =
    Math.abs(error) < 0.5 ? "dead straight" : `${Math.abs(error).toFixed(0)}° to the ${error < 0 ? "left" : "right"}`;
  return `${timing} release, ${drift}`;
}

function verdict({ seat, lost, touched }: Flicked, note?: string): News {
  const [mine, theirs] = seat ? [lost[1], lost[0]] : lost;
  if (theirs) return { seat, title: `${theirs} toppled!${mine ? ` And ${mine} at home` : ""}`, note };
  if (mine) return { seat, title: `Oops! ${mine} toppled at home`, note };
  return { seat, title: touched ? "Still standing" : "Missed", note };
}
