// Figures that move, climb and arrive.
import type { Vector3 } from "three";
import { play, say } from "../../../../shell/kit";
import { centreOf, enemyCamp, middleOf } from "../../squares";
import { GOLD } from "../models/palette";
import { type AnimationContext, type Animations, divide } from "./context";
import { burst, dropIn, hop } from "./effects";

async function walk({ battlefield, camera }: AnimationContext, id: string, to: Vector3, seconds: number) {
  const figure = battlefield.instance(id);
  if (!figure) return;
  void camera.reveal(to, seconds);
  const way = to.clone().sub(figure.position);
  const hops = Math.max(1, Math.round(way.length() / 3.5));
  battlefield.remove(id, [" base"]);
  await hop(battlefield, figure.turned(Math.atan2(way.y, way.x)), to, hops, 0.9, seconds);
}

export const MOVEMENT: Animations = {
  moved: async ({ figure, to, stance }, context) => {
    const { battlefield, before, seconds } = context;
    await walk(context, figure, centreOf(to), seconds);
    const was = before.board.figures.find(({ id }) => id === figure);
    if (was) battlefield.putFigure({ ...was, at: to, stance });
    play(stance === "swimming" ? "splash" : "place", { volume: 0.7 });
    if (stance === "swimming") void burst(battlefield, centreOf(to, 0.5), "#9fe0ff", 3, seconds);
  },
  "move-undone": ({ figure, to }, context) => walk(context, figure, centreOf(to), context.seconds),
  manned: ({ figure }, { floatText }) => {
    floatText(figure, say("page-brick-battles-floating-manned"));
    play("clash", { volume: 0.4 });
  },
  climbed: async ({ figure, figure_info, foot }, context) => {
    const { battlefield, camera, after, seconds } = context;
    const [walking, climbing, stepping, cheering] = divide(seconds, [9, 20, 7, 10]);
    const top = middleOf(enemyCamp(after.field, figure_info.side).tower, after.field.tower_height + 0.2);
    await walk(context, figure, centreOf(foot), walking);
    // The tower must not be see-through while it is climbed.
    battlefield.keptInSight = [];
    void camera.focusOn({ points: [centreOf(foot), top.clone().setZ(top.z + 8)], toChoose: true });
    const climber = battlefield.instance(figure);
    if (!climber) return;
    await hop(battlefield, climber, centreOf(foot, top.z), 5, 0.5, climbing);
    await hop(battlefield, climber, top, 1, 2, stepping);
    battlefield.climber = { id: figure, top };
    await burst(battlefield, top, GOLD, 9, cheering);
  },
  arrived: async ({ figure }, { battlefield, floatText, seconds }) => {
    await dropIn(battlefield, [battlefield.putFigure(figure)], seconds);
    floatText(figure.id, say("page-brick-battles-floating-arrived"));
  },
};
