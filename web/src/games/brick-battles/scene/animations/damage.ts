// How shots, blasts and what they do look and sound.
import { Quaternion, Vector3 } from "three";
import { play } from "../../../../shell/kit";
import { cardOf } from "../../pieces";
import { BRICK, centreOf, facing, middleOf, sideOf } from "../../squares";
import { Instance } from "../instances";
import { RADIATION, sideColours } from "../models/palette";
import { shapes } from "../models/shapes";
import { type Animations, floatText, roll } from "./context";
import { burst, hop, vanish } from "./effects";
import { playFilm, playShot } from "./trajectories";

const SAVED_BY = { shield: "Shield!", "defensive-wall": "Saved by the wall!", "own-side": "Oops!", shoved: "" };

export const DAMAGE: Animations = {
  fired: async (shot, { battlefield, camera, before }) => {
    const gun = before.guns.find(({ id }) => id === shot.gun);
    if (gun) await camera.reveal(new Vector3(...gun.muzzle));
    camera.forgetCloseUp();
    await playShot(battlefield, shot, before);
  },
  "bricks-fell": ({ film }, { battlefield }) => playFilm(battlefield, film, 1),
  "bomb-lit": ({ figure, roll: value }, context) => {
    const to = context.battlefield
      .instance(figure)
      ?.position.clone()
      .add(new Vector3(4, 0, 0));
    return to && roll(context, [{ side: sideOf(figure), value, to }]);
  },
  exploded: async ({ start, at }, { battlefield, after }) => {
    const bomb = new Instance(shapes.item("bomb"), centreOf(start, 3));
    battlefield.effects.add(bomb);
    play("whoosh");
    await hop(battlefield, bomb, centreOf(at), 1, 6, 0.6);
    bomb.removeFromParent();
    play("boom");
    await burst(battlefield, centreOf(at, 0.6), "#ff7a1e", (cardOf(after, "bomb")?.radius ?? 0) * BRICK, true);
  },
  "atomic-bomb-fell": async ({ bricks, film }, { battlefield, camera, after }) => {
    await camera.goBack();
    for (const brick of bricks) battlefield.putBrick(brick);
    for (const { id } of bricks) battlefield.remove(id, [" base"]);
    play("boom", { pitch: 0.6 });
    await Promise.all([
      playFilm(battlefield, film, 2),
      burst(battlefield, middleOf(after.field.river, 1), RADIATION, 16, true),
    ]);
  },
  "figure-lost": async ({ figure }, context) => {
    const at = context.battlefield.instance(figure.id)?.position.clone();
    floatText(context, figure.id, "Knocked out!");
    play("bad", { volume: 0.7 });
    if (at) void burst(context.battlefield, at, sideColours(figure.side).main, 3);
    await vanish(context.battlefield, [figure.id], 0.55);
  },
  "stood-up": async ({ figure, at, why }, context) => {
    const piece = context.battlefield.instance(figure);
    if (!piece) return;
    floatText(context, figure, SAVED_BY[why]);
    if (why === "shield") play("clash");
    const [from, lying] = [piece.position.clone(), piece.quaternion.clone()];
    const upright = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), facing(sideOf(figure)));
    piece.visible = true;
    if (from.distanceTo(centreOf(at)) < 0.2 && lying.angleTo(upright) < 0.1) return;
    await context.battlefield.stage.tween(why === "shoved" ? 0.25 : 0.5, (t) => {
      piece.position.lerpVectors(from, centreOf(at), t);
      piece.quaternion.slerpQuaternions(lying, upright, t);
    });
  },
  destroyed: ({ piece, pieces, cause }, { battlefield }) => {
    if (cause === "pickaxe") play("topple");
    return vanish(battlefield, [piece, ...pieces], cause === "pickaxe" ? 0.5 : 0.2);
  },
  "plant-out": async ({ plant }, context) => {
    const { battlefield, after } = context;
    const at = battlefield.instance(plant)?.position.clone();
    const ruin = after.board.power_plants.find(({ id }) => id === plant);
    floatText(context, plant, "Power plant out!");
    play("boom", { volume: 0.7 });
    await Promise.all([vanish(battlefield, [plant], 0.5), at && burst(battlefield, at, "#ffb53d", 6, true)]);
    if (ruin) battlefield.putPlant(ruin);
  },
};
