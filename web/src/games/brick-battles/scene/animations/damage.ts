// How shots, blasts and what they do look and sound.
import { Quaternion, Vector3 } from "three";
import { play, say } from "../../../../shell/kit";
import { cardOf, inPlay } from "../../pieces";
import { BRICK, centreOf, facing, middleOf } from "../../squares";
import { Instance } from "../instances";
import { RADIATION, sideColours } from "../models/palette";
import { shapes } from "../models/shapes";
import { type Animations, divide } from "./context";
import { rollDice } from "./dice";
import { burst, hop, vanish } from "./effects";
import { playFilm } from "./films";
import { playShot } from "./shot";

export const DAMAGE: Animations = {
  fired: playShot,
  "bricks-fell": ({ film }, { battlefield, seconds }) => playFilm(battlefield, film, seconds),
  "bomb-lit": ({ figure, figure_info, roll }, { battlefield, seconds }) => {
    const at = battlefield.instance(figure)?.position;
    const to = at && new Vector3(4, 0, 0).add(at);
    return to && rollDice(battlefield.stage, [{ side: figure_info.side ?? 0, value: roll, to }], seconds);
  },
  exploded: async ({ start, at }, { battlefield, after, seconds }) => {
    const [flying, bursting] = divide(seconds, [3, 4]);
    const bomb = new Instance(shapes.item("bomb"), centreOf(start, 3));
    battlefield.effects.add(bomb);
    play("whoosh");
    await hop(battlefield, bomb, centreOf(at), 1, 6, flying);
    bomb.removeFromParent();
    play("boom");
    const radius = (cardOf(after, "bomb")?.radius ?? 0) * BRICK;
    await burst(battlefield, centreOf(at, 0.6), "#ff7a1e", radius, bursting, true);
  },
  "atomic-bomb-fell": async ({ bricks, film }, { battlefield, camera, after, seconds }) => {
    const [drawingBack, falling] = divide(seconds, [1, 7]);
    await camera.goBack(drawingBack);
    for (const brick of bricks) battlefield.putBrick(brick);
    for (const { id } of bricks) battlefield.remove(id, [" base"]);
    play("boom", { pitch: 0.6 });
    await Promise.all([
      playFilm(battlefield, film, falling),
      burst(battlefield, middleOf(after.field.river, 1), RADIATION, 16, falling / 5, true),
    ]);
  },
  "figure-lost": async ({ figure }, { battlefield, floatText, seconds }) => {
    const at = battlefield.instance(figure.id)?.position.clone();
    floatText(figure.id, say("page-brick-battles-floating-lost"));
    play("bad", { volume: 0.7 });
    if (at) void burst(battlefield, at, sideColours(figure.side).main, 3, 0.9 * seconds);
    await vanish(battlefield, [figure.id], seconds);
  },
  "stood-up": async ({ figure, figure_info, at, why }, { battlefield, floatText, seconds }) => {
    const fallen = battlefield.instance(figure);
    if (!fallen) return;
    if (why !== "shoved") floatText(figure, say(`page-brick-battles-floating-${why}`));
    if (why === "shield") play("clash");
    const [from, lying] = [fallen.position.clone(), fallen.quaternion.clone()];
    const upright = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), facing(figure_info.side ?? 0));
    fallen.visible = true;
    if (from.distanceTo(centreOf(at)) < 0.2 && lying.angleTo(upright) < 0.1) return;
    await battlefield.stage.tween(seconds, (t) => {
      fallen.position.lerpVectors(from, centreOf(at), t);
      fallen.quaternion.slerpQuaternions(lying, upright, t);
    });
  },
  destroyed: ({ piece, pieces, cause }, { battlefield, seconds }) => {
    if (cause === "pickaxe") play("topple");
    return vanish(battlefield, [piece, ...pieces], seconds);
  },
  "plant-out": async ({ plant }, { battlefield, after, floatText, seconds }) => {
    const at = battlefield.instance(plant)?.position.clone();
    const ruin = after.board.power_plants.find(({ id }) => id === plant);
    floatText(plant, say("page-brick-battles-floating-plant-out"));
    play("boom", { volume: 0.7 });
    await Promise.all([
      vanish(battlefield, [plant], 0.625 * seconds),
      at && burst(battlefield, at, "#ffb53d", 6, seconds, true),
    ]);
    if (ruin && inPlay(ruin)) battlefield.putPlant(ruin);
  },
};
