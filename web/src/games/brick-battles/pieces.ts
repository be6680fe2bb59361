import { Box3, Matrix4, Vector3 } from "three";
import { type Message, message } from "../../shell/kit/say";
import { itemMessage } from "./names";
import { BRICK, boxOver, centreOf, middleOf, rotationOf } from "./squares";
import type { Brick, GameView, PowerUp, Square } from "./types";

/** Anything on the field that can be pointed at. A shot passes through what isn't `solid`. */
export interface Piece {
  id: string;
  kind: "figure" | "power-plant" | "tower" | "turret" | "pickup" | "defensive-wall" | "fixed-wall" | Brick["kind"];
  name: Message;
  box: Box3;
  solid: boolean;
  side?: number;
  number?: number;
  at?: Square;
  item?: PowerUp | null;
}

/** The view gives a tower no id. */
export const towerId = (side: number): string => `tower ${side}`;
export const cardOf = (view: GameView, item?: string | null) => view.power_ups.find(({ id }) => id === item);

/** A bombed power plant or turret stays in the view's list. */
export const inPlay = ({ gone }: { gone?: boolean }): boolean => !gone;

function standing(at: Square, wide: number, deep: number, tall: number): Box3 {
  return new Box3().setFromCenterAndSize(centreOf(at, tall / 2), new Vector3(wide, deep, tall));
}

function brickBox({ length, pose }: Brick, course: number): Box3 {
  const place = new Matrix4().makeRotationFromQuaternion(rotationOf(pose)).setPosition(...pose[0]);
  return new Box3().setFromCenterAndSize(new Vector3(), new Vector3(length * BRICK, BRICK, course)).applyMatrix4(place);
}

function listPieces(view: GameView): Piece[] {
  const { board, field, sizes } = view;
  const pieces: Piece[] = [];
  for (const { id, side, number, rank, at, stance, holds } of board.figures) {
    const [wide, deep, torso] = sizes.torso;
    const box = standing(at, wide, deep, torso + (stance === "swimming" ? 0 : sizes.two_legs[2]));
    const name = message(`page-brick-battles-piece-${rank}`, { side, number });
    pieces.push({ id, kind: "figure", name, box, solid: true, side, number, at, item: holds });
  }
  for (const { id, side, number, area, out } of board.power_plants.filter(inPlay)) {
    const box = boxOver(area, out ? 0.6 : sizes.plant_height);
    box.expandByVector(new Vector3(-sizes.plant_inset, -sizes.plant_inset, 0));
    const name = message(out ? "page-brick-battles-piece-ruined-power-plant" : "page-brick-battles-piece-power-plant", {
      side,
      number,
    });
    pieces.push({ id, kind: "power-plant", name, box, solid: !out, side });
  }
  field.camps.forEach(({ tower }, side) => {
    const name = message("page-brick-battles-piece-tower", { side });
    pieces.push({ id: towerId(side), kind: "tower", name, box: boxOver(tower, field.tower_height), solid: true, side });
  });
  field.fixed_walls.forEach((area, number) => {
    const [name, box] = [message("page-brick-battles-piece-fixed-wall"), boxOver(area, field.fixed_wall_height)];
    pieces.push({ id: `fixed wall ${number}`, kind: "fixed-wall", name, box, solid: true });
  });
  for (const { id, side, number, at, out } of board.turrets.filter(inPlay)) {
    const box = standing(at, 2.4, 2.4, out ? 0.6 : 5.6);
    const name = message(out ? "page-brick-battles-piece-ruined-turret" : "page-brick-battles-piece-turret", {
      side,
      number,
    });
    pieces.push({ id, kind: "turret", name, box, solid: false, side, at });
  }
  for (const { id, side, area } of board.defensive_walls) {
    const [long, thick, tall] = sizes.defensive_wall;
    const size = area.width > area.depth ? new Vector3(long, thick, tall) : new Vector3(thick, long, tall);
    const box = new Box3().setFromCenterAndSize(middleOf(area, tall / 2), size);
    const name = message("page-brick-battles-piece-defensive-wall", { side });
    pieces.push({ id, kind: "defensive-wall", name, box, solid: true, side, item: "defensive-wall" });
  }
  for (const { id, item, at } of board.pickups) {
    const name = message("page-brick-battles-piece-pickup", { item: itemMessage(item) });
    pieces.push({ id, kind: "pickup", name, box: standing(at, 1.8, 1.8, 2.8), solid: false, at, item });
  }
  for (const brick of board.bricks) {
    const { id, kind } = brick;
    const name = message(`page-brick-battles-piece-${kind}`, { side: brick.side ?? 0 });
    pieces.push({ id, kind, name, box: brickBox(brick, sizes.course), solid: true, side: brick.side ?? undefined });
  }
  return pieces;
}

const listed = new WeakMap<GameView, Piece[]>();

export function piecesIn(view: GameView): Piece[] {
  const pieces = listed.get(view) ?? listPieces(view);
  listed.set(view, pieces);
  return pieces;
}

export const pieceById = (view: GameView, id: string): Piece | undefined =>
  piecesIn(view).find((each) => each.id === id);
export const piecesById = (view: GameView, ids: readonly string[] = []): Piece[] =>
  ids.flatMap((id) => pieceById(view, id) ?? []);
export const middleOfPiece = (piece: Piece): Vector3 => piece.box.getCenter(new Vector3());
export const above = (piece: Piece): Vector3 => middleOfPiece(piece).setZ(piece.box.max.z + 0.4);

/** The enemy figure that is running for this side's open tower. */
export const raiderAgainst = (view: GameView, side: number): Piece | undefined =>
  pieceById(view, view.teams[1 - side]?.raider ?? "");
