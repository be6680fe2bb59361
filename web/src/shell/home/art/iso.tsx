/** Isometric drawing for the games' covers: x runs down to the right, y down to the left, and z up. */
import type { ComponentChildren } from "preact";
import { pipsOf } from "../../kit";

export type Point = [x: number, y: number, z: number];

const ACROSS = 0.866;
const TOP = `matrix(${ACROSS} .5 ${-ACROSS} .5 0 0)`;
const LEFT = `matrix(${ACROSS} .5 0 1 0 0)`;
const RIGHT = `matrix(${ACROSS} -.5 0 1 0 0)`;

export function place([x, y, z]: Point): string {
  return `translate(${(x - y) * ACROSS} ${(x + y) / 2 - z})`;
}

export function shade(colour: string, amount: number): string {
  const mix = (at: number) => {
    const channel = Number.parseInt(colour.slice(at, at + 2), 16);
    return Math.round(amount > 0 ? channel + (255 - channel) * amount : channel * (1 + amount));
  };
  return `rgb(${mix(1)} ${mix(3)} ${mix(5)})`;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

interface BoxProps {
  at: Point;
  size: Point;
  colour: string;
  round?: number;
  top?: ComponentChildren;
  left?: ComponentChildren;
  right?: ComponentChildren;
}

export function Box({ at: [x, y, z], size: [w, d, h], colour, round = 0, top, left, right }: BoxProps) {
  const face = (corner: Point, plane: string, width: number, height: number, light: number, on: ComponentChildren) => (
    <g transform={`${place(corner)} ${plane}`}>
      <rect width={width} height={height} rx={round} fill={shade(colour, light)} />
      {on}
    </g>
  );
  return (
    <g>
      {round > 0 && <circle transform={place([x + w, y + d, z + h])} r={w * 0.86} fill={shade(colour, 0.05)} />}
      {face([x, y + d, z + h], LEFT, w, h, -0.08, left)}
      {face([x + w, y + d, z + h], RIGHT, d, h, -0.34, right)}
      {face([x, y, z + h], TOP, w, d, 0.18, top)}
    </g>
  );
}

// The faces to the left and right of each top face.
const NEIGHBOURS = [[], [2, 3], [6, 3], [5, 1], [1, 5], [4, 6], [3, 2]];

interface DieProps {
  at?: Point;
  size: number;
  colour: string;
  face: number;
  pip?: string;
}

export function Die({ at, size, colour, face, pip = "#fff6e2" }: DieProps) {
  const pips = (value = 1) =>
    pipsOf(value).map(({ across, down }, at) => (
      <circle key={at} cx={size * (0.5 + across * 0.24)} cy={size * (0.5 + down * 0.24)} r={size * 0.085} fill={pip} />
    ));
  const [left, right] = NEIGHBOURS[face] ?? [];
  return (
    <Box
      at={at ?? [0, 0, 0]}
      size={[size, size, size]}
      colour={colour}
      round={size * 0.2}
      top={pips(face)}
      left={pips(left)}
      right={pips(right)}
    />
  );
}

export function Shadow({ x, y, r }: { x: number; y: number; r: number }) {
  return <ellipse cx={x} cy={y} rx={r} ry={r * 0.48} fill="#000" opacity=".28" />;
}

export function Burst({ x, y, r }: { x: number; y: number; r: number }) {
  const points = times(18, (index) => {
    const reach = r * (index % 2 ? 0.42 : 1 - (index % 3) * 0.16);
    return `${x + reach * Math.cos((index * Math.PI) / 9)},${y + reach * Math.sin((index * Math.PI) / 9)}`;
  });
  return (
    <polygon points={points.join(" ")} fill="#fff0bd" stroke="#f6b73c" stroke-width="2.5" stroke-linejoin="round" />
  );
}
