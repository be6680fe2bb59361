// What the field shows of a choice before it is made.
import { Vector3 } from "three";
import { handleOf, stopsInReach } from "../controls/pointing";
import { previewOf, type Spot, type Task } from "../controls/tasks";
import type { Turn } from "../controls/turn";
import { cardOf, middleOfPiece, pieceById, piecesById } from "../pieces";
import { BRICK, centreOf, facing, isWater, middleOf, squaresOf, wallArea, yawAlong, yawBeside } from "../squares";
import type { Area, GameView, Square } from "../types";
import type { Marks } from "./marks";
import { sideColours } from "./models/palette";
import { shapes } from "./models/shapes";
import { TURRET_HEIGHT, WALL_COURSES } from "./models/structures";

function ghostWall(marks: Marks, { sizes }: GameView, side: number, area: Area): void {
  for (let course = 0; course < WALL_COURSES; course++) {
    const middle = middleOf(area, (course + 0.5) * sizes.course);
    marks.ghost(shapes.brick(sizes.wall_length), middle, yawAlong(area), sideColours(side).main);
  }
}

function previewSpot(marks: Marks, view: GameView, side: number, task: Task, spot: Spot) {
  const { action } = spot;
  const at = handleOf(spot, view);
  const figure = view.board.figures.find(({ id }) => id === task.owner);
  const from = figure ? centreOf(figure.at) : at;
  const { reach = 0, radius = 0 } = cardOf(view, task.item) ?? {};
  const preview = previewOf(action, view);
  if (action.type !== "place-wall") marks.ring(at, "chosen", 1.1);
  if (preview) marks.affect(piecesById(view, preview.pieces), action.type === "repair" ? "help" : "harm");
  for (const piece of piecesById(view, preview?.spared)) marks.round(piece, "help");
  switch (action.type) {
    case "place-turret":
      marks.ghost(shapes.barrel(side), at.clone().setZ(TURRET_HEIGHT), facing(side));
      return marks.ghost(shapes.turret(side, TURRET_HEIGHT), at, facing(side));
    case "place-wall":
      return ghostWall(marks, view, side, wallArea(action, view.sizes));
    case "place-power-up":
      return marks.ghost(shapes.item(action.item), at, -Math.PI / 4);
    case "give":
      return marks.ghost(shapes.item(action.item), at.setZ(4.4), -Math.PI / 4);
    case "move":
      marks.trail(from, at, "chosen");
      return marks.ghost(
        shapes.figure(side, figure?.rank === "henchman", isWater(view.field, spot.at)),
        at,
        facing(side),
      );
    case "light-bomb":
      marks.ring(at, "chosen", reach * BRICK);
      return marks.zone(at, "harm", reach + radius);
    case "throw-bomb":
      marks.trail(from, at, "chosen", 4);
      return marks.zone(at, "harm", radius);
    case "clear":
      return marks.zone(at, "help", radius);
    case "repair": {
      const area = view.board.walls.find(({ id }) => id === action.target)?.area;
      return area && ghostWall(marks, view, side, area);
    }
    case "set-down-wall":
      return marks.ghost(
        shapes.defensiveWall(side, ...view.sizes.defensive_wall),
        at,
        yawBeside(figure?.at ?? spot.at, spot.at),
      );
  }
}

export function previewTurn(marks: Marks, view: GameView, side: number, turn: Turn, spot: Spot | undefined): void {
  const { task, chip, forecast } = turn;
  const onSquares = task && ("at" in task.offer.action || "to" in task.offer.action);
  marks.clear(onSquares ? task.spots.flatMap((each) => footprint(each, view)) : []);
  const chosen = pieceById(view, chip?.id ?? "");
  if (chosen) marks.round(chosen, "chosen");
  const aimedAt = forecast?.target?.kind === "figure" ? [forecast.target] : [];
  const inPlay = [...piecesById(view, [chip?.id ?? "", ...view.yet_to_move]), ...aimedAt];
  marks.keepInSight([...inPlay.map(middleOfPiece), ...(spot ? [centreOf(spot.at, 1)] : [])]);
  if (forecast) marks.aim(forecast);
  if (!task) return;
  for (const stop of stopsInReach(task, view)) marks.round(stop, "help");
  if (!onSquares)
    for (const { at } of task.spots) marks.ring(centreOf(at), "plain", task.offer.action.type === "give" ? 1.3 : 2.6);
  if (chosen && task.item === "pickaxe")
    marks.ring(middleOfPiece(chosen), "plain", (cardOf(view, task.item)?.reach ?? 0) * BRICK);
  if (spot) previewSpot(marks, view, side, task, spot);
}

function footprint({ at, action }: Spot, view: GameView): Square[] {
  return action.type === "place-wall" ? squaresOf(wallArea(action, view.sizes)) : [at];
}

/** The points that the camera should show for a turn, and whether a square must be chosen among them. */
export function pointsToShow({ task, aimer, chip }: Turn, view: GameView, roomy: boolean): [Vector3[], boolean] {
  if (aimer) {
    const muzzle = new Vector3(...aimer.gun.muzzle);
    const targets = aimer.targets.flatMap(({ box }) => [box.min, box.max.clone().setZ(box.max.z + 5)]);
    // A small screen can't show both the gun and targets that are big enough to tap.
    return roomy ? [[muzzle, ...targets], false] : [targets.flatMap((at) => [at, at.clone().lerp(muzzle, 0.3)]), true];
  }
  const holder = piecesById(view, [chip?.id ?? ""]).map(middleOfPiece);
  if (!task) return [holder, true];
  const { type } = task.offer.action;
  const { reach = 0, radius = 0 } = cardOf(view, task.item) ?? {};
  const spread = (type === "light-bomb" ? reach + radius : type === "throw-bomb" ? radius : 0) * BRICK;
  const edge = new Vector3(view.field.width * BRICK, view.field.length * BRICK, 0);
  const points = task.spots.flatMap(({ at }) =>
    [-spread, spread].map((by) =>
      centreOf(at)
        .add(new Vector3(by, by, 0))
        .clamp(new Vector3(), edge),
    ),
  );
  // Set-up keeps the whole field in sight: where things go depends on the other side.
  return [[...holder, ...points], view.phase !== "set-up"];
}
