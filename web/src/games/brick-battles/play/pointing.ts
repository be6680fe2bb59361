// Finds what a tap, a click or an arrow key means.
import { MathUtils, Vector3 } from "three";
import type { Pointer, Stage } from "../../../stage";
import { BRICK, centreOf, least, same } from "../squares";
import { above, middleOfThing, type Thing, thingsIn } from "../things";
import type { GameView, Square } from "../types";
import { previewOf, type Spot, type Task } from "./tasks";

export interface Touch {
  /** Everything under the pointer, nearest first. */
  under: Thing[];
  /** Where it meets the first solid thing, or else the ground. */
  point: Vector3;
  ground: Vector3;
  finger: boolean;
  /** The nearest of these on the screen, if a little slack would reach it. */
  near(things: Thing[], slack?: number): Thing | undefined;
}

const TAG_RADIUS = 12;

export function touchAt(stage: Stage, view: GameView, pointer: Pointer, finger: boolean): Touch | null {
  const ground = stage.rig.ground(pointer);
  if (!ground) return null;
  const { ray } = stage.rig.ray(pointer);
  const hits = thingsIn(view)
    .flatMap((thing) => {
      const point = ray.intersectBox(thing.box, new Vector3());
      return point ? [{ thing, point }] : [];
    })
    .sort((a, b) => a.point.distanceTo(ray.origin) - b.point.distanceTo(ray.origin));
  const corner = stage.canvas.getBoundingClientRect();
  const pixelsTo = (point: Vector3, lift = 0) => {
    const { x, y } = stage.rig.toScreen(point);
    return Math.hypot(corner.left + x - pointer.clientX, corner.top + y - lift - pointer.clientY);
  };
  const toBody = (thing: Thing) => pixelsTo(middleOfThing(thing));
  // A tag floats just above its piece, and a press on it counts.
  const toTag = (thing: Thing) => pixelsTo(above(thing), TAG_RADIUS);
  const near = (things: Thing[], slack = finger ? 26 : 16) => {
    const tagged = things.filter((thing) => toTag(thing) < TAG_RADIUS);
    const close = things.filter((thing) => toBody(thing) < slack || hits.some((hit) => hit.thing === thing));
    return least(tagged, toTag) ?? least(close, toBody);
  };
  const point = hits.find(({ thing }) => thing.solid)?.point ?? ground;
  return { under: hits.map(({ thing }) => thing), point, ground, finger, near };
}

/** The power-ups and turrets that a task's figure could end its move on. */
export function prizes(task: Task, view: GameView): Thing[] {
  if (task.offer.action.type !== "move") return [];
  return thingsIn(view).filter(
    ({ at, kind }) => at && kind !== "figure" && task.spots.some((spot) => same(spot.at, at)),
  );
}

/** A wall is named by its lowest square, but pointed at by its middle. */
export function handleOf({ at, action }: Spot, view: GameView): Vector3 {
  const point = centreOf(at);
  if (action.type === "place-wall") point[action.along] += ((view.sizes.wall_length - 1) * BRICK) / 2;
  return point;
}

export function spotTouched(task: Task, view: GameView, touch: Touch): Spot | undefined {
  const { action } = task.offer;
  const spotOn = (thing?: Thing) => task.spots.find(({ at }) => thing?.at && same(at, thing.at));
  if (action.type === "give")
    return spotOn(touch.near(thingsIn(view).filter((thing) => thing.kind === "figure" && spotOn(thing))));
  const pointedAt = (spot: Spot) =>
    "target" in spot.action &&
    [spot.action.target, ...(previewOf(spot.action, view)?.pieces ?? [])].includes(touch.under[0]?.id ?? "");
  const direct = task.spots.find(pointedAt) ?? spotOn(touch.near(prizes(task, view), touch.finger ? 16 : 0));
  if (direct) return direct;
  const away = (spot: Spot) => handleOf(spot, view).distanceTo(touch.ground) / BRICK;
  const nearest = least(task.spots, away);
  const slack = action.type === "move" ? 1.1 : task.spots.length > 60 ? 2.5 : 5;
  return nearest && away(nearest) <= slack ? nearest : undefined;
}

const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowLeft: 90, ArrowDown: 180, ArrowRight: 270 };

/** The next spot that an arrow key leads to, along the grid line nearest to that way on the screen. */
export function spotToward(
  spots: Spot[],
  [x, y]: Square,
  key: string,
  heading: number,
  stride: number,
): Spot | undefined {
  const angle = MathUtils.degToRad(Math.round(heading / 90) * 90 + (ARROWS[key] ?? 0));
  const [dx, dy] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const ahead = ({ at }: Spot) => (at[0] - x) * dx + (at[1] - y) * dy;
  const aside = ({ at }: Spot) => Math.abs((at[0] - x) * dy - (at[1] - y) * dx);
  return least(
    spots.filter((spot) => ahead(spot) > 0),
    (spot) => Math.abs(ahead(spot) - stride) + 4 * aside(spot),
  );
}

/** The spots that one key cycles through. For a move: the prizes, then the square nearest the enemy's tower. */
export function landmarks(task: Task, view: GameView, goal: Vector3): Spot[] {
  if (task.offer.action.type !== "move") return task.spots;
  const prized = prizes(task, view).flatMap(({ at }) => task.spots.filter((spot) => at && same(at, spot.at)));
  const farthest = least(task.spots, ({ at }) => centreOf(at).distanceTo(goal));
  return [...new Set(farthest ? [...prized, farthest] : prized)];
}
