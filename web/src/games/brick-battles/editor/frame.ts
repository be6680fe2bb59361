/** Where the squares lie on the screen. The Knights are at the bottom, or on the left if that makes squares bigger. */
import type { Square } from "../types";
import type { Size } from "./drawing";

export type Point = [number, number];

const MARGIN = 10;
const LARGEST_SQUARE = 56;

/** How many times bigger than the whole field's fit, and how far the field's middle is from the screen's, in pixels. */
export interface Zoom {
  times: number;
  shift: Point;
}

export const WHOLE: Zoom = { times: 1, shift: [0, 0] };

export class Frame {
  readonly sideways: boolean;
  /** A square's edge, in CSS pixels. */
  readonly pixels: number;
  readonly zoom: Zoom;
  private readonly corner: Point;

  constructor(
    readonly size: Size,
    readonly screen: Point,
    { times, shift }: Zoom,
  ) {
    const [wide, high] = [Math.max(screen[0] - 2 * MARGIN, 1), Math.max(screen[1] - 2 * MARGIN, 1)];
    const fitting = (across: number, down: number) => Math.min(wide / across, high / down);
    this.sideways = fitting(size.length, size.width) > fitting(size.width, size.length);
    const [across, down] = this.sideways ? [size.length, size.width] : [size.width, size.length];
    const whole = fitting(across, down);
    this.pixels = Math.max(whole, Math.min(whole * times, LARGEST_SQUARE));
    const within = (by: number, squares: number, room: number) => {
      const slack = Math.max(0, (squares * this.pixels - room) / 2);
      return Math.max(-slack, Math.min(by, slack));
    };
    const kept: Point = [within(shift[0], across, wide), within(shift[1], down, high)];
    this.zoom = { times: this.pixels / whole, shift: kept };
    this.corner = [(screen[0] - across * this.pixels) / 2 + kept[0], (screen[1] - down * this.pixels) / 2 + kept[1]];
  }

  /** A square's top left corner. */
  place([x, y]: Square): Point {
    const [across, down] = this.sideways ? [y, x] : [x, this.size.length - 1 - y];
    return [this.corner[0] + across * this.pixels, this.corner[1] + down * this.pixels];
  }

  /** It may be off the field. */
  squareAt([left, top]: Point): Square {
    const [across, down] = [(left - this.corner[0]) / this.pixels, (top - this.corner[1]) / this.pixels];
    const [i, j] = [Math.floor(across), Math.floor(down)];
    return this.sideways ? [j, i] : [i, this.size.length - 1 - j];
  }

  has([x, y]: Square): boolean {
    return x >= 0 && y >= 0 && x < this.size.width && y < this.size.length;
  }

  /** The zoom that is `factor` times closer, and takes what is under one point to another. */
  moved(from: Point, to: Point, factor: number): Zoom {
    const { times } = new Frame(this.size, this.screen, { ...WHOLE, times: this.zoom.times * factor }).zoom;
    const along = (axis: 0 | 1) => {
      const middle = this.screen[axis] / 2;
      return to[axis] - middle - ((from[axis] - middle - this.zoom.shift[axis]) * times) / this.zoom.times;
    };
    return { times, shift: [along(0), along(1)] };
  }

  /** The zoom that has a square as near to the middle as it can be. */
  centredOn(square: Square): Zoom {
    return this.moved(this.place(square), [this.screen[0] / 2, this.screen[1] / 2], 1);
  }
}
