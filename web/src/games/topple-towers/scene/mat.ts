// The playing surface: green lacquer with brass inlay, let into the table.
import { Mesh, MeshLambertMaterial, PlaneGeometry } from "three";
import { DIE_SIZE, painted } from "../../../stage";
import { campOf, SEATS } from "../geometry";
import { type Layout, POOL_GAP } from "./layout";

type Pen = CanvasRenderingContext2D;

const INCH = 2.54;
const TINTS = ["255 120 100", "120 180 255"];
const brass = (alpha: number) => `rgb(240 196 110 / ${alpha})`;

function outline(pen: Pen, style: string, width: number, trace: () => void, fill?: string): void {
  pen.beginPath();
  trace();
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}

function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function segment(pen: Pen, x: number, y: number, toX: number, toY: number): void {
  pen.moveTo(x, y);
  pen.lineTo(toX, toY);
}

function paintGround(pen: Pen, { halfWidth: w, halfLength: l }: Layout): void {
  const border = (inset: number) => () =>
    pen.roundRect(inset - w, inset - l, 2 * (w - inset), 2 * (l - inset), 2.2 - inset);
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, Math.hypot(w, l));
  glow.addColorStop(0, "#2c745a");
  glow.addColorStop(0.55, "#215c47");
  glow.addColorStop(1, "#143b2e");
  pen.fillStyle = glow;
  pen.beginPath();
  border(0)();
  pen.fill();
  for (let speck = 0; speck < w * l * 24; speck++) {
    pen.fillStyle = speck % 2 ? "rgb(255 255 255 / 0.03)" : "rgb(0 0 0 / 0.05)";
    pen.fillRect((Math.random() * 2 - 1) * w, (Math.random() * 2 - 1) * l, 0.09, 0.09);
  }
  outline(pen, "#1d1109", 0.6, border(0.28));
  outline(pen, brass(0.95), 0.2, border(0.42));
  outline(pen, brass(0.4), 0.06, border(0.95));
}

/** A mark for every inch between the rows, and a rose in the middle. */
function paintMiddle(pen: Pen, { halfWidth, row }: Layout): void {
  const edge = halfWidth - 0.95;
  const rose = Math.max(0, Math.min(4.2, row - 4));
  outline(pen, brass(0.5), 0.07, () => {
    for (let inch = 0; inch * INCH <= 2 * row + 0.01; inch++) {
      const y = inch * INCH - row;
      for (const side of [-1, 1]) segment(pen, side * edge, y, side * (edge - (inch % 3 ? 0.45 : 0.9)), y);
    }
  });
  outline(pen, brass(0.26), 0.06, () => {
    for (const side of [-1, 1]) segment(pen, side * edge, 0, side * rose, 0);
    circle(pen, 0, 0, rose);
    circle(pen, 0, 0, rose * 0.92);
  });
  const star = () => {
    for (let point = 0; point <= 16; point++) {
      const reach = rose * (point % 2 ? 0.2 : point % 4 ? 0.5 : 0.84);
      pen.lineTo(reach * Math.cos((point * Math.PI) / 8), reach * Math.sin((point * Math.PI) / 8));
    }
  };
  outline(pen, brass(0.3), 0.05, star, brass(0.1));
}

function paintCamp(pen: Pen, layout: Layout, seat: number): void {
  const { sites, left, right, leeway } = campOf(layout.view, seat).ground;
  const tint = (alpha: number) => `rgb(${TINTS[seat]} / ${alpha})`;
  const plinth = DIE_SIZE + 0.7;
  for (const [x, y] of sites) {
    pen.setLineDash([0.22, 0.28]);
    outline(pen, tint(0.6), 0.07, () => circle(pen, x, y, leeway - 0.05), "rgb(0 0 0 / 0.12)");
    pen.setLineDash([]);
    const square = () => pen.roundRect(x - plinth / 2, y - plinth / 2, plinth, plinth, 0.35);
    outline(pen, brass(0.9), 0.1, square, "rgb(0 0 0 / 0.22)");
  }
  for (const [x, y] of [left, right]) {
    outline(pen, tint(0.75), 0.08, () => {
      circle(pen, x, y, 1.05);
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ] as const) {
        segment(pen, x + 0.6 * dx, y + 0.6 * dy, x + 1.45 * dx, y + 1.45 * dy);
      }
    });
  }
  const first = layout.pool(seat, 0);
  const y = (first.y + layout.pool(seat, layout.dice - 1).y) / 2;
  const [wide, deep] = [layout.poolColumns * POOL_GAP + 0.8, layout.poolLines * POOL_GAP + 0.7];
  outline(pen, tint(0.7), 0.08, () => pen.roundRect(-wide / 2, y - deep / 2, wide, deep, 0.7), "rgb(6 14 10 / 0.55)");
}

export function makeMat(layout: Layout, anisotropy: number): Mesh {
  const [width, length] = [2 * layout.halfWidth, 2 * layout.halfLength];
  const scale = Math.min(36, 2048 / length);
  const map = painted(Math.round(width * scale), Math.round(length * scale), (pen) => {
    pen.setTransform(scale, 0, 0, -scale, (width * scale) / 2, (length * scale) / 2);
    paintGround(pen, layout);
    paintMiddle(pen, layout);
    for (const seat of SEATS) paintCamp(pen, layout, seat);
  });
  map.anisotropy = anisotropy;
  // In small pieces: a triangle that reaches behind the camera can lose its depth, and sink under the wood.
  const felt = new PlaneGeometry(width, length, 8, 16);
  const mat = new Mesh(felt, new MeshLambertMaterial({ map, alphaTest: 0.5 }));
  mat.receiveShadow = true;
  return mat;
}
