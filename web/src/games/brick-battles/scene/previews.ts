// What the field shows of a choice before it is made.
import { Vector3 } from "three";
import { handleOf, stopsInReach } from "../controls/pointing";
import { previewOf, type Spot, type Task } from "../controls/tasks";
import type { Turn } from "../controls/turn";
import { cardOf, middleOfPiece, type Piece, pieceById, piecesById, piecesIn } from "../pieces";
import { BRICK, centreOf, facing, isWater, middleOf, squaresOf } from "../squares";
import type { GameView, PowerUp, Square } from "../types";
import { TURRET_HEIGHT } from "./battlefield";
import type { Marks } from "./marks";
import { sideColours } from "./models/palette";
import { shapes } from "./models/shapes";

function ghostWall(marks: Marks, view: GameView, side: number, middle: Vector3, alongX: boolean): void {
  const { wall_length, course } = view.sizes;
  for (const level of [0.5, 1.5, 2.5, 3.5]) {
    marks.ghost(
      shapes.brick(wall_length),
      middle.clone().setZ(level * course),
      alongX ? 0 : Math.PI / 2,
      sideColours(side).main,
    );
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
      return ghostWall(marks, view, side, at, action.along === "x");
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
      return area && ghostWall(marks, view, side, middleOf(area), area.width > area.depth);
    }
    case "set-down-wall":
      return marks.ghost(
        shapes.defensiveWall(side, ...view.sizes.defensive_wall),
        at,
        at.x === from.x ? 0 : Math.PI / 2,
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
  if (action.type !== "place-wall") return [at];
  const [width, depth] = action.along === "x" ? [view.sizes.wall_length, 1] : [1, view.sizes.wall_length];
  return squaresOf({ x: at[0], y: at[1], width, depth });
}

/** For the guide: where a power-up is now, and the part of the field that it would affect. */
export function previewPowerUp(marks: Marks, view: GameView, side: number, item: PowerUp): void {
  const { field } = view;
  const camp = field.camps[side === 0 ? 0 : 1];
  const pieces = piecesIn(view);
  const whole = { x: 0, y: 0, width: field.width, depth: field.length };
  const dry = () => squaresOf(whole).filter((square) => !isWater(field, square));
  const lit: Partial<Record<PowerUp, () => Square[]>> = {
    trident: () => squaresOf(field.river),
    boat: () => squaresOf(field.river),
    "anywhere-wall": dry,
    "extra-soldier": () => camp.starting_blocks,
    "extra-henchman": () => camp.starting_blocks,
  };
  marks.clear(lit[item]?.());
  marks.keepInSight([]);
  const ours = (...kinds: Piece["kind"][]) =>
    pieces.filter((piece) => kinds.includes(piece.kind) && piece.side === side);
  const { reach = 0, radius = 0 } = cardOf(view, item) ?? {};
  for (const piece of pieces.filter((each) => each.item === item)) {
    marks.round(piece, "chosen");
    if (reach > 1) marks.zone(middleOfPiece(piece), "harm", reach + radius);
  }
  const block = centreOf(camp.starting_blocks[0] ?? [0, 0]);
  if (item === "extra-soldier" || item === "extra-henchman") {
    marks.ghost(shapes.figure(side, item === "extra-henchman", false), block, facing(side));
  } else if (item === "atomic-bomb") marks.zone(middleOf(whole), "harm", field.width / 3);
  else if (item === "extra-strike") marks.affect(ours("tower", "turret"), "help");
  else if (item === "pickaxe")
    marks.affect(
      pieces.filter(({ kind }) => kind === "wall" || kind === "debris"),
      "harm",
    );
  else if (item === "wrench") {
    marks.affect(
      [...ours("wall", "turret", "plant"), ...pieces.filter(({ kind }) => kind === "debris" || kind === "radioactive")],
      "help",
    );
  } else if (["shield", "boots", "cannon", "defensive-wall"].includes(item)) marks.affect(ours("figure"), "help");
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
  // Set-up keeps the whole field in sight: where pieces go depends on the other side.
  return [[...holder, ...points], view.phase !== "set-up"];
}
