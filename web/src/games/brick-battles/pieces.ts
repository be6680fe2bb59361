import { Box3, Matrix4, Vector3 } from "three";
import { BRICK, boxOver, centreOf, least, letterOf, middleOf, rotationOf, sideOf } from "./squares";
import type { Brick, Figure, GameView, PowerUp, Square } from "./types";

/** Anything on the field that can be pointed at. A shot passes through what isn't `solid`. */
export interface Piece {
  id: string;
  kind: "figure" | "plant" | "tower" | "turret" | "pickup" | "defensive-wall" | Brick["kind"];
  name: string;
  box: Box3;
  solid: boolean;
  side?: number;
  at?: Square;
  item?: PowerUp | null;
}

export const ARMIES = ["Knight", "Vampire"];
const BRICK_NAMES = { wall: "a wall", debris: "debris", radioactive: "radioactive bricks" };

export const numberOf = (id: string): string => id.replace(/^\D+/, "");
export const figureName = ({ id, rank }: Figure): string => `${rank} ${numberOf(id)}`;
export const cardOf = (view: GameView, item?: string | null) => view.power_ups.find(({ id }) => id === item);
export const itemName = (view: GameView, item: string): string => cardOf(view, item)?.name ?? item;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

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
  const owned = (id: string, kind: Piece["kind"], side: number, name: string, box: Box3, more?: Partial<Piece>) =>
    pieces.push({ id, kind, side, name: `the ${ARMIES[side]}s’ ${name}`, box, solid: true, ...more });

  for (const figure of board.figures) {
    const [wide, deep, torso] = sizes.torso;
    const box = standing(figure.at, wide, deep, torso + (figure.stance === "swimming" ? 0 : sizes.two_legs[2]));
    owned(figure.id, "figure", figure.side, figureName(figure), box, { at: figure.at, item: figure.holds });
  }
  for (const { id, side, area, out } of board.power_plants) {
    const box = boxOver(area, out ? 0.6 : sizes.plant_height);
    box.expandByVector(new Vector3(-sizes.plant_inset, -sizes.plant_inset, 0));
    owned(id, "plant", side, `${out ? "ruined " : ""}power plant ${numberOf(id)}`, box, { solid: !out });
  }
  field.camps.forEach(({ tower }, side) => {
    owned(`${letterOf(side)}-tower`, "tower", side, "tower", boxOver(tower, field.tower_height));
  });
  for (const { id, side, at, out } of board.turrets) {
    const box = standing(at, 2.4, 2.4, out ? 0.6 : 5.6);
    owned(id, "turret", side, `${out ? "ruined " : ""}turret ${numberOf(id)}`, box, { solid: false, at });
  }
  for (const { id, side, area } of board.defensive_walls) {
    const [long, thick, tall] = sizes.defensive_wall;
    const size = area.width > area.depth ? new Vector3(long, thick, tall) : new Vector3(thick, long, tall);
    const box = new Box3().setFromCenterAndSize(middleOf(area, tall / 2), size);
    owned(id, "defensive-wall", side, "Defensive Wall", box, { item: "defensive-wall" });
  }
  for (const { id, item, at } of board.pickups) {
    const name = `the ${itemName(view, item)}`;
    pieces.push({ id, kind: "pickup", name, box: standing(at, 1.8, 1.8, 2.8), solid: false, at, item });
  }
  for (const brick of board.bricks) {
    const { id, kind } = brick;
    const side = kind === "wall" ? sideOf(id) : undefined;
    pieces.push({ id, kind, side, name: BRICK_NAMES[kind], box: brickBox(brick, sizes.course), solid: true });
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

/** A side's foremost figure, once it is over the river and the enemy's tower is open. */
export function raiderOf(view: GameView, side: number): Piece | undefined {
  if (!view.teams[side]?.may_climb) return undefined;
  const goal = middleOf(view.field.camps[side === 0 ? 1 : 0].tower);
  const bank = Math.abs(middleOf(view.field.river).y - goal.y) - (view.field.river.depth * BRICK) / 2;
  const across = piecesIn(view).filter(
    (piece) => piece.kind === "figure" && piece.side === side && Math.abs(middleOfPiece(piece).y - goal.y) < bank,
  );
  return least(across, (piece) => middleOfPiece(piece).distanceTo(goal));
}
