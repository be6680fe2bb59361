// How each event looks and sounds.
import { Quaternion, Vector3 } from "three";
import { play } from "../../../shell/kit";
import { DIE_SIZE, discard, makeDie, rollDie } from "../../../stage";
import { ITEM_ICONS } from "../icons";
import { GOLD, livery, RADIATION } from "../models/palette";
import { shapes } from "../models/shapes";
import { PHASES } from "../play/words";
import type { Diorama } from "../scene/diorama";
import type { Director } from "../scene/director";
import { Piece } from "../scene/pieces";
import { BRICK, centreOf, facing, middleOf, sideOf } from "../squares";
import { itemName } from "../things";
import type { GameEvent, GameView } from "../types";
import { burst, dropIn, grow, hop, vanish } from "./effects";
import { playFilm, playShot } from "./films";

export interface Banner {
  title: string;
  text: string;
  side?: number;
  icon?: string;
}

/** What an event is shown with. */
export interface Scene {
  diorama: Diorama;
  director: Director;
  before: GameView;
  after: GameView;
  /** Floats a word or two above a place. */
  shout(at: Vector3, text: string): void;
  banner(banner: Banner): void;
}

type Showings = { [Event in GameEvent as Event["type"]]?: (event: Event, scene: Scene) => unknown };

const DIE_SCALE = 2.2;
const SAVED_BY = { shield: "Shield!", "defensive-wall": "Saved by the wall!", "own-side": "Oops!", shoved: "" };

function shoutAt({ diorama, shout }: Scene, id: string, text: string): void {
  const piece = diorama.piece(id);
  if (piece && text) shout(piece.position.clone().setZ(5), text);
}

/** Redraws a figure as the step leaves it, if it is still there. */
function refresh({ diorama, after }: Scene, id: string): void {
  const figure = after.board.figures.find((each) => each.id === id);
  if (figure) diorama.putFigure(figure);
}

async function roll(
  { diorama: { stage } }: Scene,
  throws: { side: number; value: number; to: Vector3 }[],
): Promise<void> {
  play("roll");
  const rolling = throws.map(async ({ side, value, to }) => {
    const die = makeDie(livery(side).main);
    die.scale.setScalar(DIE_SCALE);
    stage.scene.add(die);
    const rest = to.clone().setZ((DIE_SIZE * DIE_SCALE) / 2);
    await rollDie(stage, die, {
      from: rest.clone().add(new Vector3(-6, side === 0 ? -14 : 14, 9)),
      to: rest,
      value,
      yaw: value,
    });
    await stage.wait(0.6);
    discard(die);
  });
  await Promise.all(rolling);
}

async function walk(scene: Scene, id: string, to: Vector3): Promise<void> {
  const piece = scene.diorama.piece(id);
  if (!piece) return;
  await scene.director.reveal(to);
  const way = to.clone().sub(piece.position);
  const hops = Math.max(1, Math.round(way.length() / 3.5));
  scene.diorama.remove(id, [" base"]);
  await hop(scene.diorama, piece.turned(Math.atan2(way.y, way.x)), to, hops, 0.9, 0.14 + 0.09 * Math.min(hops, 6));
}

const SHOWINGS: Showings = {
  "turret-placed": ({ turret }, { diorama }) => dropIn(diorama, [diorama.putTurret(turret)], 0.16),
  "wall-built": ({ bricks }, { diorama }) =>
    dropIn(
      diorama,
      bricks.map((brick) => diorama.putBrick(brick)),
      0.28,
    ),
  "power-up-placed": ({ pickup }, { diorama }) => dropIn(diorama, [diorama.putPickup(pickup)], 0.12),
  "wall-set-down": ({ wall }, { diorama }) => dropIn(diorama, [diorama.putDefensiveWall(wall)], 0.3),
  dropped: ({ pickup }, { diorama }) => grow(diorama, diorama.putPickup(pickup)),
  "rolled-off": async ({ rolls }, scene) => {
    const middle = middleOf(scene.after.field.river);
    void scene.director.rest();
    for (const values of rolls.slice(-2)) {
      await roll(
        scene,
        values.map((value, side) => ({ side, value, to: middle.clone().setY(middle.y + (side * 2 - 1) * 7) })),
      );
    }
  },
  "turn-began": ({ round, phase, side }, { banner, after, diorama, director }) => {
    void director.rest();
    if (phase !== "movement" && phase !== "attacking") return;
    banner({ title: PHASES[phase], text: `Round ${round} · ${after.teams[side]?.name}`, side });
    return diorama.stage.wait(0.5);
  },
  "time-ran-out": ({ side }, { banner, diorama }) => {
    banner({ title: "Time’s up", text: "The rest of the turn is lost.", side });
    play("bad");
    return diorama.stage.wait(0.8);
  },
  moved: async ({ figure, to, stance }, scene) => {
    await walk(scene, figure, centreOf(to));
    const was = scene.before.board.figures.find(({ id }) => id === figure);
    if (was) scene.diorama.putFigure({ ...was, at: to, stance });
    play(stance === "swimming" ? "splash" : "place", { volume: 0.7 });
    if (stance === "swimming") void burst(scene.diorama, centreOf(to, 0.5), "#9fe0ff", 3);
  },
  manned: ({ figure }, scene) => {
    shoutAt(scene, figure, "Turret manned");
    play("clash", { volume: 0.4 });
  },
  climbed: async ({ figure, foot }, scene) => {
    const { diorama, director, after } = scene;
    const top = middleOf(after.field.camps[sideOf(figure) === 0 ? 1 : 0].tower, after.field.tower_height + 0.2);
    await walk(scene, figure, centreOf(foot));
    void director.attend([centreOf(foot), top.clone().setZ(top.z + 8)], true);
    const piece = diorama.piece(figure);
    if (!piece) return;
    await hop(diorama, piece, centreOf(foot, top.z), 5, 0.5, 1);
    await hop(diorama, piece, top, 1, 2, 0.35);
    diorama.climber = { id: figure, top };
    await burst(diorama, top, GOLD, 9);
  },
  equipped: async ({ figure, item, source }, scene) => {
    play("coin");
    shoutAt(scene, figure, itemName(scene.after, item));
    await vanish(scene.diorama, source ? [source] : [], 0.25);
    refresh(scene, figure);
  },
  used: ({ figure, item }, scene) =>
    item !== "shield" && shoutAt(scene, figure ?? "", `${itemName(scene.after, item)}!`),
  expired: ({ figure, item }, scene) => shoutAt(scene, figure, `${itemName(scene.after, item)} gone`),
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
    await burst(
      diorama,
      centreOf(at, 0.6),
      "#ff7a1e",
      (after.power_ups.find(({ id }) => id === "bomb")?.radius ?? 0) * BRICK,
      true,
    );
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
  repaired: async ({ target, bricks, swept }, { diorama, after: { board } }) => {
    await vanish(diorama, swept, 0.25);
    const turrets = board.turrets.filter(({ id }) => id === target).map((turret) => diorama.putTurret(turret));
    const plants = board.power_plants.filter(({ id }) => id === target).map((plant) => diorama.putPlant(plant));
    await dropIn(diorama, [...turrets, ...plants, ...bricks.map((brick) => diorama.putBrick(brick))], 0.6);
    play("good");
  },
  cleared: ({ bricks }, { diorama }) => {
    play("whoosh");
    return vanish(diorama, bricks);
  },
  delivered: ({ side, item }, { banner, after, diorama }) => {
    const text = `From the audience, for the ${after.teams[side]?.name}`;
    banner({ title: itemName(after, item), text, side, icon: ITEM_ICONS[item] });
    play("coin");
    return diorama.stage.wait(1.3);
  },
  arrived: async ({ figure }, scene) => {
    await dropIn(scene.diorama, [scene.diorama.putFigure(figure)], 0.4);
    shoutAt(scene, figure.id, "Reinforcement!");
  },
};

export async function showEvent(event: GameEvent, scene: Scene): Promise<void> {
  const showing = SHOWINGS[event.type] as ((event: GameEvent, scene: Scene) => unknown) | undefined;
  await showing?.(event, scene);
}
