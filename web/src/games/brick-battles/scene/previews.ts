// What the field shows of a choice before it is made.
import { Vector3 } from "three";
import type { Choice } from "../controls/choice";
import { handleOf, stopsInReach } from "../controls/pointing";
import { previewOf, type Spot, type Task } from "../controls/tasks";
import { above, cardOf, middleOfPiece, pieceById, piecesById, piecesIn, towerId } from "../pieces";
import { BRICK, centreOf, facing, isWater, middleOf, squaresOf, wallArea, yawAlong, yawBeside } from "../squares";
import type { Area, GameView, Placement, Square } from "../types";
import type { Framing } from "./camera";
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

function ghostPlacement(marks: Marks, view: GameView, side: number, action: Placement): void {
  const at = centreOf(action.at);
  if (action.type === "place-wall") ghostWall(marks, view, side, wallArea(action, view.sizes));
  else if (action.type === "place-power-up") marks.ghost(shapes.item(action.item), at, -Math.PI / 4);
  else {
    marks.ghost(shapes.barrel(side), at.clone().setZ(TURRET_HEIGHT), facing(side));
    marks.ghost(shapes.turret(side, TURRET_HEIGHT), at, facing(side));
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
    case "place-wall":
    case "place-power-up":
      return ghostPlacement(marks, view, side, action);
    case "give":
      return marks.ghost(shapes.item(action.item), at.setZ(4.4), -Math.PI / 4);
    case "move":
      marks.trail(from, at, "chosen");
      return marks.ghost(
        shapes.figure(side, figure?.rank === "henchman", isWater(view.field, spot.at)),
        at,
        facing(side),
      );
    case "climb":
      for (const tower of piecesById(view, [towerId(1 - side)])) {
        marks.round(tower, "chosen");
        marks.trail(from, middleOfPiece(tower), "chosen");
        marks.ghost(shapes.figure(side, figure?.rank === "henchman", false), above(tower), facing(side));
      }
      return;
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

export function previewChoice(marks: Marks, view: GameView, side: number, choice: Choice): void {
  const { task, spot, forecast, placements = [] } = choice;
  const onSquares = task && ("at" in task.offer.action || "to" in task.offer.action);
  const lit = onSquares ? task.spots : placements.map((action) => ({ at: action.at, action }));
  marks.clear(lit.flatMap((each) => footprint(each, view)));
  for (const action of placements) ghostPlacement(marks, view, side, action);
  const chosen = pieceById(view, task?.owner ?? "");
  if (chosen) marks.round(chosen, "chosen");
  const aimedAt = forecast?.target?.kind === "figure" ? [forecast.target] : [];
  const inPlay = [...piecesById(view, [task?.owner ?? "", ...view.yet_to_move]), ...aimedAt];
  marks.keepInSight([...inPlay.map(middleOfPiece), ...(spot ? [centreOf(spot.at, 1)] : [])]);
  if (forecast) marks.aim(forecast);
  if (!task) return;
  for (const stop of stopsInReach(task, view)) marks.ring(middleOfPiece(stop), "help", stop.item ? 1.4 : 2.1);
  const marked = task.spots.filter(({ action, unwise }) => !unwise && ("target" in action || action.type === "give"));
  for (const { at, action } of marked) marks.ring(centreOf(at), "plain", action.type === "give" ? 2 : 3.4);
  if (chosen && task.item === "pickaxe")
    marks.ring(middleOfPiece(chosen), "plain", (cardOf(view, task.item)?.reach ?? 0) * BRICK);
  if (spot) previewSpot(marks, view, side, task, spot);
}

function footprint({ at, action }: Pick<Spot, "at" | "action">, view: GameView): Square[] {
  return action.type === "place-wall" ? squaresOf(wallArea(action, view.sizes)) : [at];
}

/** What the camera should show for a choice. */
export function framingOf({ task, aimer, spot }: Choice, view: GameView, side: number, roomy: boolean): Framing {
  if (aimer) {
    const muzzle = new Vector3(...aimer.gun.muzzle);
    const targets = aimer.targets.flatMap(({ box }) => [box.min, box.max.clone().setZ(box.max.z + 5)]);
    // A small screen can't show both the gun and targets that are big enough to tap.
    if (roomy) return { points: [muzzle, ...targets], toChoose: false };
    return { points: targets.flatMap((at) => [at, at.clone().lerp(muzzle, 0.3)]), toChoose: true };
  }
  if (!task) return { points: [], toChoose: false };
  const holder = piecesById(view, [task.owner]).map(middleOfPiece);
  const { type } = task.offer.action;
  const { reach = 0, radius = 0 } = cardOf(view, task.item) ?? {};
  const spread = (type === "light-bomb" ? reach + radius : type === "throw-bomb" ? radius : 0) * BRICK;
  const edge = new Vector3(view.field.width * BRICK, view.field.length * BRICK, 0);
  const spots = task.spots.filter((each) => !each.unwise || each === spot);
  const points = spots.flatMap(({ at }) =>
    [-spread, spread].map((by) =>
      centreOf(at)
        .add(new Vector3(by, by, 0))
        .clamp(new Vector3(), edge),
    ),
  );
  const tower = piecesById(view, type === "climb" ? [towerId(1 - side)] : []).map((piece) =>
    above(piece).setZ(piece.box.max.z + 5),
  );
  const enemies = piecesIn(view).filter((piece) => piece.kind === "figure" && piece.side !== side);
  // Set-up keeps the whole field in sight: where things go depends on the other side.
  return { points: [...holder, ...points, ...tower], toChoose: view.phase !== "set-up", enemies: enemies.map(above) };
}
