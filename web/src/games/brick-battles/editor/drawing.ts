/** Changes to a drawing. Whether the result is a sound map is for the server to say. */
import type { Drawing, Square } from "../types";

/** The letter of each thing that can be painted, as in a map file. */
export const PAINTS = {
  ground: ".",
  water: "~",
  bridge: "B",
  wall: "X",
  tower: "T",
  launcher: "L",
  plant: "P",
  block: "S",
} as const;

export type Paint = keyof typeof PAINTS;

export interface Symmetry {
  /** What is painted for one team is painted for the other. */
  teams: boolean;
  /** The other team's half is turned round, not mirrored. */
  turned: boolean;
  /** What is painted on the left is painted on the right. */
  flanks: boolean;
}

export interface Size {
  width: number;
  length: number;
}

export const sizeOf = ({ rows }: Drawing): Size => ({ width: rows[0]?.length ?? 0, length: rows.length });

export function isSameSize(one: Drawing, other: Drawing): boolean {
  const [a, b] = [sizeOf(one), sizeOf(other)];
  return a.width === b.width && a.length === b.length;
}

/** A square and its mirror images. */
export function imagesOf([x, y]: Square, { width, length }: Size, { teams, turned, flanks }: Symmetry): Square[] {
  const across = width - 1 - x;
  const own: Square[] = flanks
    ? [
        [x, y],
        [across, y],
      ]
    : [[x, y]];
  if (!teams) return own;
  return [...own, ...own.map(([column]): Square => [turned ? width - 1 - column : column, length - 1 - y])];
}

/** Squares off the field are left out. */
export function painted(drawing: Drawing, squares: Square[], paint: Paint, symmetry: Symmetry): Drawing {
  const [size, rows] = [sizeOf(drawing), drawing.rows.map((row) => [...row])];
  for (const [x, y] of squares.flatMap((square) => imagesOf(square, size, symmetry))) {
    const row = rows[y];
    if (row?.[x]) row[x] = PAINTS[paint];
  }
  return { ...drawing, rows: rows.map((row) => row.join("")) };
}

/** Each square shares an edge with the next, so that a wall drawn at a slant has no gaps. */
export function lineBetween([x, y]: Square, [toX, toY]: Square): Square[] {
  const [across, along] = [Math.abs(toX - x), Math.abs(toY - y)];
  const squares: Square[] = [[x, y]];
  for (let i = 0, j = 0; i < across || j < along; ) {
    if ((i + 0.5) * along < (j + 0.5) * across) i++;
    else j++;
    squares.push([x + i * Math.sign(toX - x), y + j * Math.sign(toY - y)]);
  }
  return squares;
}

export function boxBetween([x, y]: Square, [toX, toY]: Square): Square[] {
  const span = (a: number, b: number) => Array.from({ length: Math.abs(a - b) + 1 }, (_, i) => Math.min(a, b) + i);
  return span(y, toY).flatMap((row) => span(x, toX).map((column): Square => [column, row]));
}

/** With the first team's half in place of the second's. */
export function withHalfCopied(drawing: Drawing, turned: boolean): Drawing {
  const { rows } = drawing;
  const image = (row = "") => (turned ? [...row].reverse().join("") : row);
  return { ...drawing, rows: rows.map((row, y) => (2 * y < rows.length ? row : image(rows.at(-1 - y)))) };
}

/** Columns come and go at both edges, where a river runs on. Rows come and go in the open ground of both halves. */
export function resized(drawing: Drawing, { width, length }: Size): Drawing {
  const before = sizeOf(drawing);
  const [left, middle] = [Math.trunc((width - before.width) / 2), Math.ceil(before.length / 2)];
  const rows = drawing.rows.map((row) => {
    const beyond = (edge = "") => (edge === PAINTS.water ? edge : PAINTS.ground);
    return Array.from({ length: width }, (_, x) => row[x - left] ?? beyond(row.at(x < left ? 0 : -1))).join("");
  });
  const [near, far] = [rows.slice(0, middle), rows.slice(middle).reverse()];
  return {
    ...drawing,
    rows: [...stretched(near, Math.ceil(length / 2)), ...stretched(far, Math.floor(length / 2)).reverse()],
  };
}

/** A half's rows, from its back edge. Those that repeat or go are the barest, and the nearest to two thirds out. */
function stretched(half: string[], length: number): string[] {
  const rows = [...half];
  const cost = (row: string, y: number) =>
    row.replaceAll(PAINTS.ground, "").length + (/[TLPS]/.test(row) ? 1000 : 0) + Math.abs(y / rows.length - 2 / 3);
  while (rows.length && rows.length !== length) {
    const costs = rows.map(cost);
    const y = costs.indexOf(Math.min(...costs));
    if (rows.length > length) rows.splice(y, 1);
    else rows.splice(y, 0, rows[y] ?? "");
  }
  return rows;
}
