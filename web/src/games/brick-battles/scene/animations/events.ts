import { play } from "../../../../shell/kit";
import { PHASES } from "../../hud/prompt-text";
import { ITEM_ICONS } from "../../icons";
import { itemName } from "../../pieces";
import { centreOf, middleOf, sideOf } from "../../squares";
import type { GameEvent } from "../../types";
import { GOLD } from "../models/palette";
import { type AnimationContext, type Animations, floatText, refresh, roll, walk } from "./context";
import { DAMAGE } from "./damage";
import { burst, dropIn, grow, hop, vanish } from "./effects";

const ANIMATIONS: Animations = {
  ...DAMAGE,
  "turret-placed": ({ turret }, { battlefield }) => dropIn(battlefield, [battlefield.putTurret(turret)], 0.16),
  "wall-built": ({ bricks }, { battlefield }) =>
    dropIn(
      battlefield,
      bricks.map((brick) => battlefield.putBrick(brick)),
      0.28,
    ),
  "power-up-placed": ({ pickup }, { battlefield }) => dropIn(battlefield, [battlefield.putPickup(pickup)], 0.12),
  "wall-set-down": ({ wall }, { battlefield }) => dropIn(battlefield, [battlefield.putDefensiveWall(wall)], 0.3),
  dropped: ({ pickup }, { battlefield }) => grow(battlefield, battlefield.putPickup(pickup)),
  "rolled-off": async ({ rolls }, context) => {
    const middle = middleOf(context.after.field.river);
    void context.camera.goBack();
    for (const values of rolls.slice(-2)) {
      await roll(
        context,
        values.map((value, side) => ({ side, value, to: middle.clone().setY(middle.y + (side * 2 - 1) * 7) })),
      );
    }
  },
  "turn-began": ({ round, phase, side }, { banner, after, battlefield, camera }) => {
    void camera.goBack();
    if (phase !== "movement" && phase !== "attacking") return;
    banner({ title: PHASES[phase], text: `Round ${round} · ${after.teams[side]?.name}`, side });
    return battlefield.stage.wait(0.5);
  },
  "time-ran-out": ({ side }, { banner, battlefield }) => {
    banner({ title: "Time’s up", text: "The rest of the turn is lost.", side });
    play("bad");
    return battlefield.stage.wait(0.8);
  },
  moved: async ({ figure, to, stance }, context) => {
    await walk(context, figure, centreOf(to));
    const was = context.before.board.figures.find(({ id }) => id === figure);
    if (was) context.battlefield.putFigure({ ...was, at: to, stance });
    play(stance === "swimming" ? "splash" : "place", { volume: 0.7 });
    if (stance === "swimming") void burst(context.battlefield, centreOf(to, 0.5), "#9fe0ff", 3);
  },
  manned: ({ figure }, context) => {
    floatText(context, figure, "Turret manned");
    play("clash", { volume: 0.4 });
  },
  climbed: async ({ figure, foot }, context) => {
    const { battlefield, camera, after } = context;
    const top = middleOf(after.field.camps[sideOf(figure) === 0 ? 1 : 0].tower, after.field.tower_height + 0.2);
    await walk(context, figure, centreOf(foot));
    // Nobody should be seen to climb glass.
    battlefield.wanted = [];
    void camera.focusOn([centreOf(foot), top.clone().setZ(top.z + 8)], true);
    const piece = battlefield.instance(figure);
    if (!piece) return;
    await hop(battlefield, piece, centreOf(foot, top.z), 5, 0.5, 1);
    await hop(battlefield, piece, top, 1, 2, 0.35);
    battlefield.climber = { id: figure, top };
    await burst(battlefield, top, GOLD, 9);
  },
  equipped: async ({ figure, item, source }, context) => {
    play("coin");
    floatText(context, figure, itemName(context.after, item));
    await vanish(context.battlefield, source ? [source] : [], 0.25);
    refresh(context, figure);
  },
  used: ({ figure, item }, context) =>
    item !== "shield" && floatText(context, figure ?? "", `${itemName(context.after, item)}!`),
  expired: ({ figure, item }, context) => floatText(context, figure, `${itemName(context.after, item)} gone`),
  repaired: async ({ target, bricks, swept }, { battlefield, after: { board } }) => {
    await vanish(battlefield, swept, 0.25);
    const turrets = board.turrets.filter(({ id }) => id === target).map((turret) => battlefield.putTurret(turret));
    const plants = board.power_plants.filter(({ id }) => id === target).map((plant) => battlefield.putPlant(plant));
    await dropIn(battlefield, [...turrets, ...plants, ...bricks.map((brick) => battlefield.putBrick(brick))], 0.6);
    play("good");
  },
  cleared: ({ bricks }, { battlefield }) => {
    play("whoosh");
    return vanish(battlefield, bricks);
  },
  delivered: ({ side, item }, { banner, after, battlefield }) => {
    const text = `From the audience, for the ${after.teams[side]?.name}`;
    banner({ title: itemName(after, item), text, side, icon: ITEM_ICONS[item] });
    play("coin");
    return battlefield.stage.wait(1.3);
  },
  arrived: async ({ figure }, context) => {
    await dropIn(context.battlefield, [context.battlefield.putFigure(figure)], 0.4);
    floatText(context, figure.id, "Reinforcement!");
  },
};

export async function animate(event: GameEvent, context: AnimationContext): Promise<void> {
  const showing = ANIMATIONS[event.type] as ((event: GameEvent, context: AnimationContext) => unknown) | undefined;
  await showing?.(event, context);
}
