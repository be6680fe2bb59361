// The geometry of a flick, and the rhythm of the cone.
import { MathUtils } from "three";
import type { Flick, GameView, Hand } from "../../generated/topple-towers";
import { DIE_SIZE } from "../../stage";
import { campOf, facing, type Point } from "./places";

const BREATH_MS = 1400;

/** A flick on show. Its steadiness is null until it is let go. */
export interface Aim extends Pick<Flick, "side" | "direction" | "strength"> {
  seat: number;
  steadiness: number | null;
}

export interface Target {
  /** Counted from 1, from the flicker's left. */
  number: number;
  point: Point;
  height: number;
}

/** Steadiness at a moment of the page's clock. Its peak is sharp, so that it must be timed. */
export function breath(ms: number): number {
  return 1 - Math.abs(Math.cos((Math.PI * ms) / BREATH_MS));
}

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

/** How far the bomb slides if it meets nothing. */
export function reach({ speed, braking }: Hand, strength: number): number {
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
    .filter((target) => target.height && wide(target) < DIE_SIZE)
    .sort((one, other) => wide(one) - wide(other))[0];
}

/** How a flick's power compares with what the server suggests, which is enough to take a tower. */
export function powerWord(strength: number, suggested: number): string {
  if (strength < suggested - 0.1) return "Too soft";
  return strength > suggested + 0.25 ? "Wild" : "Good";
}

export function describe(view: GameView, aim: Aim): string {
  const target = targetOf(view, aim);
  const way = `${Math.abs(aim.direction).toFixed(1)} degrees ${aim.direction < 0 ? "left" : "right"}`;
  const at = target ? `at tower ${target.number}, ${target.height} high` : "at no tower";
  return `From the ${aim.side}, ${way}, ${at}. Power ${Math.round(aim.strength * 100)}%.`;
}
