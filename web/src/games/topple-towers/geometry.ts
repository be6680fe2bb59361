// Where a flick starts, points and stops. Tests compare it with what the rules work out.
import { MathUtils, Vector3 } from "three";
import type { Camp, GameView, Hand } from "../../generated/topple-towers";
import { DIE_SIZE } from "../../stage/die";
import type { Aim, Point } from "./types";

export const SEATS = [0, 1] as const;

// A bomb that passes further than this from a tower's centre may only graze it.
const SOLID_HIT = 0.6 * DIE_SIZE;

export interface Target {
  /** Counted from 1, from the flicker's left. */
  number: number;
  point: Point;
  height: number;
}

export const campOf = (view: GameView, seat: number): Camp => view.camps[seat ? 1 : 0];

/** 1 for the seat that looks along +Y, and -1 for the other. */
export const facing = (seat: number): number => (seat ? -1 : 1);

/** The centre of a die that stands on a point, `level` dice up. */
export const dieAt = ([x, y]: Point, level = 0): Vector3 => new Vector3(x, y, DIE_SIZE * (level + 0.5));

/** Radians anticlockwise from +X. */
export function bearing(seat: number, direction: number): number {
  return MathUtils.degToRad(90 * facing(seat) - direction);
}

export function startOf(view: GameView, { seat, side }: Pick<Aim, "seat" | "side">): Point {
  return campOf(view, seat).ground[side];
}

export function directionTo(view: GameView, aim: Pick<Aim, "seat" | "side">, [x, y]: Point): number {
  const [fromX, fromY] = startOf(view, aim);
  return MathUtils.radToDeg(Math.atan2(facing(aim.seat) * (x - fromX), facing(aim.seat) * (y - fromY)));
}

export function distanceTo(view: GameView, aim: Aim, [x, y]: Point): number {
  const [fromX, fromY] = startOf(view, aim);
  return Math.hypot(x - fromX, y - fromY);
}

/** The typical error, in degrees. */
export function spread({ careless, perfect }: Hand, strength: number, steadiness: number): number {
  return MathUtils.lerp(MathUtils.lerp(...careless, strength), MathUtils.lerp(...perfect, strength), steadiness);
}

export const wobbles = ({ perfect }: Hand): boolean => perfect[0] > 0;

/** How far the bomb slides if it meets nothing. */
export function slideLength({ speed, braking }: Hand, strength: number): number {
  return MathUtils.lerp(...speed, strength) ** 2 / (2 * braking);
}

/** The other seat's sites, from the flicker's left. */
export function targets(view: GameView, seat: number): Target[] {
  const { towers, ground } = campOf(view, 1 - seat);
  return ground.sites
    .map((site, index) => {
      const [x, y] = towers[index]?.[0]?.pose[0] ?? site;
      return { number: towers.length - index, point: [x, y] as const, height: towers[index]?.length ?? 0 };
    })
    .reverse();
}

/** The tower that a flick with no error is pointed at. */
export function targetOf(view: GameView, aim: Aim): Target | undefined {
  const wide = ({ point }: Target) =>
    distanceTo(view, aim, point) * MathUtils.degToRad(Math.abs(directionTo(view, aim, point) - aim.direction));
  return targets(view, aim.seat)
    .filter((target) => target.height && wide(target) < SOLID_HIT)
    .sort((one, other) => wide(one) - wide(other))[0];
}
