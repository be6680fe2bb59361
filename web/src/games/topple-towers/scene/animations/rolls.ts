// The opening roll, and a build.
import { type Mesh, Vector3 } from "three";
import type { Built, RolledOff } from "../../../../generated/topple-towers";
import { play, say } from "../../../../shell/kit";
import { faceUp, rollDie } from "../../../../stage";
import { dieAt, facing, SEATS } from "../../geometry";
import { restOf } from "../dice";
import type { TableScene } from "../table-scene";
import { type AnimationContext, divideTime, pause } from "./animation";

interface Throw {
  mesh: Mesh;
  seat: number;
  face: number;
  to: Vector3;
}

/** Picks a die up from its pool, and throws it over the row. Each die stops a little before `seconds` are up. */
async function throwDie({ stage, dice }: TableScene, { mesh, seat, face, to }: Throw, seconds: number) {
  const from = new Vector3(to.x * 0.5, to.y - facing(seat) * 8, 8);
  await dice.hop(mesh, { position: from, rotation: faceUp(7 - face, 1) }, 0.2 * seconds, 1);
  await rollDie(stage, mesh, {
    from,
    to,
    value: face,
    yaw: Math.random() - 0.5,
    seconds: (0.6 + 0.2 * Math.random()) * seconds,
    onBounce: (strength) => play("clack", { volume: 0.5 * strength }),
  });
}

export async function animateRollOff({ pairs, first }: RolledOff, context: AnimationContext): Promise<void> {
  const { scene, showing, names, caption } = context;
  const ties = pairs.length - 1;
  const time = divideTime(showing.ms, { ask: 8, throws: 21 * pairs.length, ties: 12 * ties, winner: 20, tidy: 9 });
  const meshes = [scene.dice.take(0), scene.dice.take(1)] as const;
  caption.value = { seat: null, title: say("page-topple-towers-who-goes-first") };
  await pause(context, time.ask);
  for (const [index, pair] of pairs.entries()) {
    const throws = SEATS.map((seat) => {
      const to = dieAt([facing(seat) * -1.2, facing(seat) * -1.8]);
      return throwDie(scene, { mesh: meshes[seat], seat, face: pair[seat], to }, time.throws / pairs.length);
    });
    await Promise.all(throws);
    const tie = index < ties;
    const dice = SEATS.map((seat) => ({ seat, face: pair[seat], counts: tie || seat === first }));
    caption.value = tie
      ? { seat: null, title: say("page-topple-towers-tie"), dice }
      : { seat: first, title: say("page-topple-towers-goes-first", { name: names[first] ?? "" }), dice };
    await pause(context, tie ? time.ties / ties : time.winner);
  }
  await Promise.all(SEATS.map((seat) => scene.dice.giveBack(meshes[seat], seat, time.tidy)));
}

export async function animateBuild({ seat, faces, pieces, to_go }: Built, context: AnimationContext): Promise<void> {
  const { scene, showing, caption } = context;
  const { dice, layout, stage } = scene;
  // The pieces set off one after another, with a gap between each two.
  const gaps = Math.max(0, pieces.length - 1);
  const time = divideTime(showing.ms, { throws: 21, read: 12, gaps: 4 * gaps, carry: 9, win: to_go ? 0 : 28 });
  const rolled = faces.map((face, index) => ({
    seat,
    face,
    mesh: dice.take(seat),
    to: layout.rolled(seat, index, faces.length),
    piece: pieces.find((piece) => piece.roll === index),
  }));
  play("roll", { volume: 0.6 });
  await Promise.all(rolled.map((die) => throwDie(scene, die, time.throws)));
  caption.value = {
    seat,
    title: say("page-topple-towers-to-stack", { count: pieces.length }),
    dice: rolled.map(({ face, piece }) => ({ seat, face, counts: piece !== undefined })),
  };
  if (!pieces.length) play("bad", { volume: 0.5 });
  await pause(context, time.read);

  const moves = rolled.map(async ({ mesh, piece }) => {
    if (!piece) return dice.giveBack(mesh, seat, time.carry);
    const { site, level, die } = piece;
    await stage.wait(gaps && (time.gaps * pieces.indexOf(piece)) / gaps);
    await dice.hop(mesh, restOf(die), time.carry, 4);
    dice.stand({ seat, site, level }, { mesh, face: die.face });
    play("place", { pitch: 1 + 0.2 * level });
    if (level === showing.after.height - 1) play("good", { volume: 0.6 });
  });
  await Promise.all(moves);
  if (to_go) return;
  caption.value = { seat, title: say("page-topple-towers-all-stand") };
  await scene.camera.closeTo(seat, 0.65 * time.win);
  await pause(context, 0.35 * time.win);
}
