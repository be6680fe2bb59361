// Finds what a tap, a click or an arrow key means.
import { MathUtils, Vector3 } from "three";
import type { Pointer } from "../../../stage";
import { middleOfPiece, type Piece, piecesIn } from "../pieces";
import type { BattleScene } from "../scene/use-scene";
import { BRICK, centreOf, least, middleOf, same, wallArea } from "../squares";
import type { GameView, Square } from "../types";
import { previewOf, type Spot, type Task } from "./tasks";

export interface Touch {
  /** Everything under the pointer, nearest first. */
  under: Piece[];
  /** Where it meets the first solid piece, or else the ground. */
  point: Vector3;
  ground: Vector3;
  finger: boolean;
  /** The id of the tag under the pointer. */
  tagged?: string;
  /** The nearest of these on the screen, if a little slack would reach it. */
  near(pieces: Piece[], slack?: number): Piece | undefined;
}

const TAG_SLACK = 3;

export function touchAt(
  { stage, tagBoxes }: BattleScene,
  view: GameView,
  pointer: Pointer,
  finger: boolean,
): Touch | null {
  const ground = stage.rig.ground(pointer);
  if (!ground) return null;
  const { ray } = stage.rig.ray(pointer);
  const hits = piecesIn(view)
    .flatMap((piece) => {
      const point = ray.intersectBox(piece.box, new Vector3());
      return point ? [{ piece, point }] : [];
    })
    .sort((a, b) => a.point.distanceTo(ray.origin) - b.point.distanceTo(ray.origin));
  const corner = stage.canvas.getBoundingClientRect();
  const pixelsTo = ({ x, y }: { x: number; y: number }) => [
    Math.abs(corner.left + x - pointer.clientX),
    Math.abs(corner.top + y - pointer.clientY),
  ];
  const toBody = (piece: Piece) => Math.hypot(...pixelsTo(stage.rig.toScreen(middleOfPiece(piece))));
  const tags = [...tagBoxes].filter(([, box]) => {
    const [across = 0, down = 0] = pixelsTo(box);
    return across < box.width / 2 + TAG_SLACK && down < box.height / 2 + TAG_SLACK;
  });
  const tagged = least(tags, ([, box]) => Math.hypot(...pixelsTo(box)))?.[0];
  const near = (pieces: Piece[], slack = finger ? 26 : 16) => {
    const close = pieces.filter((piece) => toBody(piece) < slack || hits.some((hit) => hit.piece === piece));
    const onTag = piecesIn(view).find(({ id }) => id === tagged);
    return onTag ? pieces.find((piece) => piece === onTag) : least(close, toBody);
  };
  const point = hits.find(({ piece }) => piece.solid)?.point ?? ground;
  return { under: hits.map(({ piece }) => piece), point, ground, finger, tagged, near };
}

/** The power-ups and turrets that a task's figure could end its move on. */
export function stopsInReach(task: Task, view: GameView): Piece[] {
  if (task.offer.action.type !== "move") return [];
  return piecesIn(view).filter(
    ({ at, kind }) => at && kind !== "figure" && task.spots.some((spot) => same(spot.at, at)),
  );
}

/** A wall is named by its lowest square, but pointed at by its middle. */
export function handleOf({ at, action }: Spot, view: GameView): Vector3 {
  return action.type === "place-wall" ? middleOf(wallArea(action, view.sizes)) : centreOf(at);
}

export function spotTouched(task: Task, view: GameView, touch: Touch): Spot | undefined {
  const { action } = task.offer;
  const spotOn = (piece?: Piece) => task.spots.find(({ at }) => piece?.at && same(at, piece.at));
  if (action.type === "give")
    return spotOn(touch.near(piecesIn(view).filter((piece) => piece.kind === "figure" && spotOn(piece))));
  const pointedAt = (spot: Spot) =>
    "target" in spot.action &&
    [spot.action.target, ...(previewOf(spot.action, view)?.pieces ?? [])].includes(touch.under[0]?.id ?? "");
  const direct =
    task.spots.find(({ key }) => key === touch.tagged) ??
    task.spots.find(pointedAt) ??
    spotOn(touch.near(stopsInReach(task, view), touch.finger ? 16 : 0));
  if (direct) return direct;
  // A press on a piece asks what it is. A tower may be glass, with lit squares to be seen through it.
  const onPiece = touch.near(piecesIn(view), 0);
  if (action.type === "move" && onPiece && onPiece.kind !== "tower" && onPiece.id !== task.owner) return undefined;
  const away = (spot: Spot) => handleOf(spot, view).distanceTo(touch.ground) / BRICK;
  const nearest = least(
    task.spots.filter(({ unwise }) => !unwise),
    away,
  );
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

/** The spots that one key cycles through. For a move: the power-ups and turrets, then the square nearest the enemy's tower. */
export function cycledSpots(task: Task, view: GameView, goal: Vector3): Spot[] {
  if (task.offer.action.type !== "move") return task.spots.toSorted((a, b) => Number(a.unwise) - Number(b.unwise));
  const stops = stopsInReach(task, view).flatMap(({ at }) => task.spots.filter((spot) => at && same(at, spot.at)));
  const farthest = least(task.spots, ({ at }) => centreOf(at).distanceTo(goal));
  return [...new Set(farthest ? [...stops, farthest] : stops)];
}
