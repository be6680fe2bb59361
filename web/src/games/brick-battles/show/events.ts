import { play } from "../../../shell/kit";
import { ITEM_ICONS } from "../icons";
import { GOLD } from "../models/palette";
import { PHASES } from "../play/words";
import { centreOf, middleOf, sideOf } from "../squares";
import { itemName } from "../things";
import type { GameEvent } from "../types";
import { DAMAGE } from "./damage";
import { burst, dropIn, grow, hop, vanish } from "./effects";
import { refresh, roll, type Scene, type Showings, shoutAt, walk } from "./scene";

const SHOWINGS: Showings = {
  ...DAMAGE,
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
    // Nobody should be seen to climb glass.
    diorama.wanted = [];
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
