import { Box3, Quaternion, Vector3 } from "three";
import type { Area, Camp, Field, PlaceWall, Pose, Sizes, Square } from "./types";

/** A square's edge, in centimetres. */
export const BRICK = 1.6;

export const centreOf = ([x, y]: Square, z = 0): Vector3 => new Vector3((x + 0.5) * BRICK, (y + 0.5) * BRICK, z);

export const middleOf = ({ x, y, width, depth }: Area, z = 0): Vector3 =>
  new Vector3((x + width / 2) * BRICK, (y + depth / 2) * BRICK, z);

export const squareAt = ({ x, y }: Vector3): Square => [Math.floor(x / BRICK), Math.floor(y / BRICK)];

export const same = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

const holds = ({ x, y, width, depth }: Area, [i, j]: Square): boolean =>
  i >= x && i < x + width && j >= y && j < y + depth;

export const isWater = ({ river, ponds, bridges }: Field, square: Square): boolean =>
  [river, ...ponds].some((area) => holds(area, square)) && !bridges.some((area) => holds(area, square));

export const waterOf = (field: Field): Square[] =>
  [field.river, ...field.ponds].flatMap(squaresOf).filter((at) => !field.bridges.some((area) => holds(area, at)));

export const squaresOf = ({ x, y, width, depth }: Area): Square[] =>
  Array.from({ length: width * depth }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);

export const wallArea = ({ at: [x, y], along }: PlaceWall, { wall_length }: Sizes): Area =>
  along === "x" ? { x, y, width: wall_length, depth: 1 } : { x, y, width: 1, depth: wall_length };

/** The turn about Z, in radians, that lays a model's X along an area's longer side. */
export const yawAlong = ({ width, depth }: Area): number => (width > depth ? 0 : Math.PI / 2);

/** The same for a Defensive Wall that a figure sets down beside it. */
export const yawBeside = (holder: Square, at: Square): number => (holder[0] === at[0] ? 0 : Math.PI / 2);

export const enemyCamp = ({ camps }: Field, side: number | null): Camp => camps[side === 0 ? 1 : 0];

export const boxOver = ({ x, y, width, depth }: Area, tall: number): Box3 =>
  new Box3(new Vector3(x * BRICK, y * BRICK, 0), new Vector3((x + width) * BRICK, (y + depth) * BRICK, tall));

export const rotationOf = (pose: Pose): Quaternion => new Quaternion(...(pose[1] ?? []));

/** The turn about Z, in radians, that makes a model face a side's enemy. */
export const facing = (side: number): number => (side === 0 ? Math.PI / 2 : -Math.PI / 2);

/** The item with the lowest cost. */
export function least<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  let [best, lowest] = [undefined as T | undefined, Number.POSITIVE_INFINITY];
  for (const item of items) {
    const each = cost(item);
    if (each < lowest) [best, lowest] = [item, each];
  }
  return best;
}

/** A number from 0 to 1 that looks random, and is the same on every screen. */
export function noise(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
