// How shots, blasts and what they do look and sound.
import { Quaternion, Vector3 } from "three";
import { play } from "../../../shell/kit";
import { livery, RADIATION } from "../models/palette";
import { shapes } from "../models/shapes";
import { Piece } from "../scene/pieces";
import { BRICK, centreOf, facing, middleOf, sideOf } from "../squares";
import { cardOf } from "../things";
import { burst, hop, vanish } from "./effects";
import { playFilm, playShot } from "./films";
import { roll, type Showings, shoutAt } from "./scene";

const SAVED_BY = { shield: "Shield!", "defensive-wall": "Saved by the wall!", "own-side": "Oops!", shoved: "" };

export const DAMAGE: Showings = {
  fired: async (shot, { diorama, director, before }) => {
    const gun = before.guns.find(({ id }) => id === shot.gun);
    if (gun) await director.reveal(new Vector3(...gun.muzzle));
    director.lend();
    await playShot(diorama, shot, before);
  },
  "bricks-fell": ({ film }, { diorama }) => playFilm(diorama, film, 1),
  "bomb-lit": ({ figure, roll: value }, scene) => {
    const to = scene.diorama
      .piece(figure)
      ?.position.clone()
      .add(new Vector3(4, 0, 0));
    return to && roll(scene, [{ side: sideOf(figure), value, to }]);
  },
  exploded: async ({ start, at }, { diorama, after }) => {
    const bomb = new Piece(shapes.item("bomb"), centreOf(start, 3));
    diorama.effects.add(bomb);
    play("whoosh");
    await hop(diorama, bomb, centreOf(at), 1, 6, 0.6);
    bomb.removeFromParent();
    play("boom");
    await burst(diorama, centreOf(at, 0.6), "#ff7a1e", (cardOf(after, "bomb")?.radius ?? 0) * BRICK, true);
  },
  "atomic-bomb-fell": async ({ bricks, film }, { diorama, director, after }) => {
    await director.rest();
    for (const brick of bricks) diorama.putBrick(brick);
    for (const { id } of bricks) diorama.remove(id, [" base"]);
    play("boom", { pitch: 0.6 });
    await Promise.all([
      playFilm(diorama, film, 2),
      burst(diorama, middleOf(after.field.river, 1), RADIATION, 16, true),
    ]);
  },
  "figure-lost": async ({ figure }, scene) => {
    const at = scene.diorama.piece(figure.id)?.position.clone();
    shoutAt(scene, figure.id, "Knocked out!");
    play("bad", { volume: 0.7 });
    if (at) void burst(scene.diorama, at, livery(figure.side).main, 3);
    await vanish(scene.diorama, [figure.id], 0.55);
  },
  "stood-up": async ({ figure, at, why }, scene) => {
    const piece = scene.diorama.piece(figure);
    if (!piece) return;
    shoutAt(scene, figure, SAVED_BY[why]);
    if (why === "shield") play("clash");
    const [from, lying] = [piece.position.clone(), piece.quaternion.clone()];
    const upright = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), facing(sideOf(figure)));
    piece.visible = true;
    if (from.distanceTo(centreOf(at)) < 0.2 && lying.angleTo(upright) < 0.1) return;
    await scene.diorama.stage.tween(why === "shoved" ? 0.25 : 0.5, (t) => {
      piece.position.lerpVectors(from, centreOf(at), t);
      piece.quaternion.slerpQuaternions(lying, upright, t);
    });
  },
  destroyed: ({ piece, pieces, cause }, { diorama }) => {
    if (cause === "pickaxe") play("topple");
    return vanish(diorama, [piece, ...pieces], cause === "pickaxe" ? 0.5 : 0.2);
  },
  "plant-out": async ({ plant }, scene) => {
    const { diorama, after } = scene;
    const at = diorama.piece(plant)?.position.clone();
    const ruin = after.board.power_plants.find(({ id }) => id === plant);
    shoutAt(scene, plant, "Power plant out!");
    play("boom", { volume: 0.7 });
    await Promise.all([vanish(diorama, [plant], 0.5), at && burst(diorama, at, "#ffb53d", 6, true)]);
    if (ruin) diorama.putPlant(ruin);
  },
};
