/** Draws a drawing from above, with its faults. */
import { GOLD, sideColours } from "../scene/models/palette";
import type { Area, Drawing, Fault, Square } from "../types";
import { PAINTS, type Paint } from "./drawing";
import type { Frame } from "./frame";

type Pen = CanvasRenderingContext2D;

const INK = "#1b130e";
const WATER = "#2c9fe6";
const REFUSAL = "#ff2d55";
const WARNING = "#ffd23f";
const BOLT = "M.6 .12L.26 .56H.47L.4 .88L.74 .44H.53Z";
const PAINT_OF = new Map(Object.entries(PAINTS).map(([paint, letter]) => [letter as string, paint as Paint]));

function disc(pen: Pen, colour: string, radius: number, x = 0.5, y = 0.5): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** One square of a side's half, drawn from (0, 0) to (1, 1). */
export function drawSquare(pen: Pen, paint: Paint, side: number): void {
  const { ground, main, dark } = sideColours(side);
  const fill = (colour = "", x = 0, y = 0, width = 1, height = 1) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, height);
  };
  const under = { water: WATER, bridge: "#b9803f", wall: "#34373f", tower: main, launcher: main, plant: GOLD };
  fill(paint === "ground" || paint === "block" ? ground[0] : under[paint]);
  if (paint === "ground") disc(pen, "#ffffff1c", 0.24);
  else if (paint === "water") fill("#ffffff38", 0.2, 0.55, 0.45, 0.08);
  else if (paint === "bridge") for (const y of [0.3, 0.63]) fill("#7a4c20", 0, y, 1, 0.07);
  else if (paint === "wall") disc(pen, "#6b707c", 0.27);
  else if (paint === "tower") disc(pen, dark, 0.24);
  else if (paint === "plant") {
    pen.fillStyle = INK;
    pen.fill(new Path2D(BOLT));
  } else {
    disc(pen, "white", 0.42);
    disc(pen, paint === "block" ? main : INK, paint === "block" ? 0.32 : 0.26);
  }
  fill("#00000024", 0, 0, 1, 0.04);
  fill("#00000024", 0, 0, 0.04, 1);
}

/** Draws each kind of square once, since a field has thousands. */
function tiles(pixels: number): (letter: string, side: number) => HTMLCanvasElement {
  const made = new Map<string, HTMLCanvasElement>();
  return (letter, side) => {
    let tile = made.get(letter + side);
    if (!tile) {
      tile = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
      const pen = tile.getContext("2d");
      pen?.scale(pixels, pixels);
      if (pen) drawSquare(pen, PAINT_OF.get(letter) ?? "ground", side);
      made.set(letter + side, tile);
    }
    return tile;
  };
}

/** In whole pixels of the device, so that no seam shows between squares. */
function pixelsOf(frame: Frame, ratio: number, square: Square) {
  const [left, top] = frame.place(square);
  const snap = (at: number) => Math.round(at * ratio);
  const [x, y] = [snap(left), snap(top)];
  return [x, y, snap(left + frame.pixels) - x, snap(top + frame.pixels) - y] as const;
}

/** The squares alone. While the frame stays as it is, it draws only those that change. */
export class SquareLayer {
  private readonly canvas = document.createElement("canvas");
  private rows: string[] = [];
  private framed = "";

  showing(rows: string[], frame: Frame, ratio: number): HTMLCanvasElement {
    const { canvas } = this;
    const framed = JSON.stringify([frame, ratio]);
    if (framed !== this.framed) {
      [canvas.width, canvas.height] = [Math.ceil(frame.screen[0] * ratio), Math.ceil(frame.screen[1] * ratio)];
      this.rows = [];
    }
    const [pen, tileOf] = [canvas.getContext("2d"), tiles(Math.ceil(frame.pixels * ratio))];
    rows.forEach((row, y) => {
      for (const [x, letter] of row === this.rows[y] ? [] : [...row].entries()) {
        if (letter === this.rows[y]?.[x]) continue;
        pen?.drawImage(tileOf(letter, Number(2 * y >= rows.length)), ...pixelsOf(frame, ratio, [x, y]));
      }
    });
    [this.rows, this.framed] = [rows, framed];
    return canvas;
  }
}

export interface Picture {
  drawing: Drawing;
  /** The baseplates, as the server last laid them out. */
  plates: Area[];
  faults: Fault[];
  chosenFault?: Fault;
  /** The squares that a press would paint. */
  pointed: Square[];
}

export function drawPicture(pen: Pen, frame: Frame, ratio: number, squares: SquareLayer, picture: Picture): void {
  const boxOf = (square: Square) => pixelsOf(frame, ratio, square);
  pen.drawImage(squares.showing(picture.drawing.rows, frame, ratio), 0, 0);

  const outline = (outlined: Square[], colour: string, width: number) => {
    const boxes = outlined.map(boxOf);
    const corners = new Set(boxes.map(([x, y]) => `${x} ${y}`));
    const ends = new Set(boxes.flatMap(([x, y, w, h]) => [`${x + w} ${y} right`, `${x} ${y + h} below`]));
    const path = new Path2D();
    for (const [x, y, w, h] of boxes) {
      if (!ends.has(`${x} ${y} right`)) path.rect(x, y, 0, h);
      if (!ends.has(`${x} ${y} below`)) path.rect(x, y, w, 0);
      if (!corners.has(`${x + w} ${y}`)) path.rect(x + w, y, 0, h);
      if (!corners.has(`${x} ${y + h}`)) path.rect(x, y + h, w, 0);
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * ratio, lineJoin: "round" });
    pen.stroke(path);
  };

  Object.assign(pen, { strokeStyle: "#00000045", lineWidth: ratio });
  for (const { x, y, width, depth } of picture.plates) {
    const [a, b] = [boxOf([x, y]), boxOf([x + width - 1, y + depth - 1])];
    const [left, top] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
    pen.strokeRect(left, top, Math.abs(a[0] - b[0]) + a[2], Math.abs(a[1] - b[1]) + a[3]);
  }

  for (const fault of picture.faults.toReversed()) {
    const colour = fault.refuses ? REFUSAL : WARNING;
    const isChosen = fault === picture.chosenFault;
    pen.fillStyle = colour + (isChosen ? "99" : "40");
    for (const square of fault.squares) pen.fillRect(...boxOf(square));
    outline(fault.squares, isChosen ? "white" : INK, isChosen ? 7 : 5);
    outline(fault.squares, colour, 3);
  }
  const numbered: string[] = [];
  picture.faults.forEach(({ squares: [first], refuses }, place) => {
    if (!first) return;
    const radius = 9 * ratio;
    const [left, top] = boxOf(first);
    // Off the square's corner, so that a fault of one square isn't hidden.
    const before = numbered.filter((at) => at === String(first)).length;
    const [x = 0, y = 0] = [left + 2 * radius * before, top].map((at) => Math.max(at - 0.7 * radius, radius));
    numbered.push(String(first));
    disc(pen, INK, radius + ratio, x, y);
    disc(pen, refuses ? REFUSAL : WARNING, radius, x, y);
    const font = `800 ${13 * ratio}px Nunito`;
    Object.assign(pen, { fillStyle: INK, font, textAlign: "center", textBaseline: "middle" });
    pen.fillText(String(place + 1), x, y + ratio);
  });
  outline(picture.pointed, INK, 4);
  outline(picture.pointed, "white", 2);
}
