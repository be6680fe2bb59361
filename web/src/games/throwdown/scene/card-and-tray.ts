/** A player's card with its three spaces, and the leather tray that holds their dice. */

import { ExtrudeGeometry, Group, Mesh, MeshLambertMaterial, PlaneGeometry, Shape } from "three";
import { say } from "../../../shell/kit";
import { painted } from "../../../stage";
import { LOOKS } from "../stances";
import { type Dice, type Seat, STANCES, type Stance } from "../types";
import { CARD_TOP, type Rect, type Side, slotIn, TITLE_BAND, TRAY_TOP } from "./layout";

export const TITLE_FONT = "800 1px Fraunces";

const PIXELS_PER_CM = 72;
const LEATHERS = ["#4d1512", "#14274a"] as const;
const GILT = "#e9c277";

type Pen = CanvasRenderingContext2D;

function slab({ x, y, width, height }: Rect, radius: number, top: number, colour: string): Mesh {
  const outline = new Shape();
  [1, -1, -1, 1].forEach((right, corner) => {
    const [across, up] = [right * (width / 2 - radius), (corner < 2 ? 1 : -1) * (height / 2 - radius)];
    outline.absarc(x + across, y + up, radius, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
  });
  const geometry = new ExtrudeGeometry(outline, { depth: top - 0.03, bevelEnabled: false, curveSegments: 4 });
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color: colour }));
  return Object.assign(mesh, { castShadow: true });
}

/** A picture laid on a slab. The pen works in hundredths of a centimetre, from the top left. */
function print(rect: Rect, top: number, paint: (pen: Pen, width: number, height: number) => void) {
  const map = painted(rect.width * PIXELS_PER_CM, rect.height * PIXELS_PER_CM, (pen) => {
    pen.scale(PIXELS_PER_CM / 100, PIXELS_PER_CM / 100);
    paint(pen, rect.width * 100, rect.height * 100);
  });
  const mesh = new Mesh(new PlaneGeometry(rect.width, rect.height), new MeshLambertMaterial({ map, alphaTest: 0.5 }));
  mesh.position.set(rect.x, rect.y, top);
  return Object.assign(mesh, { receiveShadow: true });
}

function frame(pen: Pen, width: number, height: number, inset: number, radius: number): void {
  pen.beginPath();
  pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, radius);
}

function paintSpace(stance: Stance, pen: Pen, width: number, height: number): void {
  const { colours, icon } = LOOKS[stance];
  const band = TITLE_BAND * 100;
  const wash = pen.createLinearGradient(0, 0, 0, height);
  wash.addColorStop(0, colours[0]);
  wash.addColorStop(1, colours[1]);
  pen.fillStyle = wash;
  frame(pen, width, height, 0, 28);
  pen.fill();
  Object.assign(pen, { strokeStyle: `${GILT}aa`, lineWidth: 3, lineCap: "round", lineJoin: "round" });
  frame(pen, width, height, 13, 18);
  pen.moveTo(width * 0.2, band - 6);
  pen.lineTo(width * 0.8, band - 6);
  pen.stroke();

  Object.assign(pen, { fillStyle: "#fff6e2", textAlign: "center", font: TITLE_FONT.replace("1px", "88px") });
  pen.fillText(say(`throwdown-stance-${stance}`), width / 2, 102, width - 70);

  const size = Math.min(width, height - band) * 0.86;
  pen.translate((width - size) / 2, (band + height - size) / 2 - 8);
  pen.scale(size / 24, size / 24);
  Object.assign(pen, { strokeStyle: "rgb(0 0 0 / 0.2)", lineWidth: 1.5 });
  pen.stroke(new Path2D(icon));
}

function paintTray(seat: Seat, dice: Dice, tray: Rect, pen: Pen, width: number, height: number): void {
  pen.fillStyle = LEATHERS[seat];
  frame(pen, width, height, 0, 60);
  pen.fill();
  dice.forEach((_, index) => {
    const x = width / 2 + slotIn(tray, index, dice.length).x * 100;
    const hollow = pen.createRadialGradient(x, height * 0.42, 30, x, height * 0.42, 135);
    hollow.addColorStop(0, "rgb(0 0 0 / 0.5)");
    hollow.addColorStop(1, "rgb(0 0 0 / 0)");
    pen.fillStyle = hollow;
    pen.fill();
  });
  Object.assign(pen, { strokeStyle: `${GILT}99`, lineWidth: 4 });
  pen.setLineDash([16, 11]);
  frame(pen, width, height, 14, 48);
  pen.stroke();
}

export class CardAndTray extends Group {
  private readonly spaces = new Map<Stance, MeshLambertMaterial>();

  constructor({ card, tray, spaces }: Side, seat: Seat, dice: Dice) {
    super();
    this.add(slab(card, 0.5, CARD_TOP, "#e9d9b6"), slab(tray, 0.6, TRAY_TOP, LEATHERS[seat]));
    this.add(print(tray, TRAY_TOP, (...page) => paintTray(seat, dice, tray, ...page)));
    for (const stance of STANCES) {
      const space = print(spaces[stance], CARD_TOP, (...page) => paintSpace(stance, ...page));
      this.spaces.set(stance, space.material);
      this.add(space);
    }
  }

  /** Dims the spaces other than the chosen one, if there is one. */
  light(chosen: Stance | null, dimmed: number): void {
    for (const [stance, material] of this.spaces) material.color.setScalar(chosen && chosen !== stance ? dimmed : 1);
  }
}
