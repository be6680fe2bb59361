/** A numbered die. The face that counts is inked boldly and the rest faintly, so it reads at a glance. */
import { type BufferGeometry, Matrix4, Mesh, type MeshPhongMaterial, Quaternion, type Texture, Vector3 } from "three";
import { painted, plastic } from "../../../stage";
import { ABSENT, type Seat, UNKNOWN } from "../types";
import { type Shape, shapeOf } from "./shapes";

export const NUMERAL_FONT = "900 1px Nunito";

const FINISHES = [
  { body: "#fbeed6", ink: "#8a1410" },
  { body: "#dbeaff", ink: "#0f2f6e" },
] as const;
// The atlas has 12 bold numerals, 12 faint ones, a question mark and a blank. Faces overhang their numerals.
const [COLUMNS, ROWS, CELL, NUMERAL] = [7, 4, 208, 112];
const [FAINT, QUESTION, BLANK] = [12, 24, 25];
// A d4 has no top face. It is read from the front, which is tipped back a little so that the player can.
const D4_LEAN = 0.85;

export function numeralsFor(seat: Seat): Texture {
  const { body, ink } = FINISHES[seat];
  return painted(COLUMNS * CELL, ROWS * CELL, (pen) => {
    pen.fillStyle = body;
    pen.fillRect(0, 0, COLUMNS * CELL, ROWS * CELL);
    Object.assign(pen, { fillStyle: ink, textAlign: "center" });
    for (let cell = 0; cell <= QUESTION; cell++) {
      const text = cell === QUESTION ? "?" : String((cell % FAINT) + 1);
      const faint = cell >= FAINT && cell < QUESTION;
      const size = NUMERAL * (text.length > 1 ? 0.62 : 0.74) * (faint ? 0.72 : 1);
      pen.globalAlpha = faint ? 0.2 : 1;
      pen.font = NUMERAL_FONT.replace("1px", `${size}px`);
      // A face that doesn't count may lie upside down.
      const dotted = faint && /^[69]$/.test(text) ? `${text}.` : text;
      pen.fillText(dotted, ((cell % COLUMNS) + 0.5) * CELL, (Math.floor(cell / COLUMNS) + 0.5) * CELL + size * 0.35);
    }
  });
}

export class Die extends Mesh<BufferGeometry, MeshPhongMaterial> {
  private readonly shape: Shape;

  constructor(
    readonly sides: number,
    numerals: Texture,
  ) {
    const shape = shapeOf(sides);
    super(shape.geometry, plastic({ map: numerals, emissiveMap: numerals, shininess: 60, specular: 0x38342e }));
    this.shape = shape;
    this.castShadow = true;
  }

  /** The turn that shows a value upright to the near player. */
  turnFor(value: number): Quaternion {
    const face = this.shape.faces[Math.max(1, value) - 1];
    if (!face) return new Quaternion();
    const basis = new Matrix4().makeBasis(face.up.clone().cross(face.normal), face.up, face.normal);
    const lean = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), this.sides === 4 ? D4_LEAN : 0);
    return lean.multiply(new Quaternion().setFromRotationMatrix(basis).invert());
  }

  /** Rests the die's lowest corner on a point, however it is turned. */
  standOn(point: Vector3): void {
    const down = new Vector3(0, 0, -1).applyQuaternion(this.quaternion.clone().invert());
    const drop = Math.max(...this.shape.corners.map((corner) => corner.dot(down)));
    this.position.copy(point).setZ(point.z + drop * this.scale.z);
  }

  /** A die of unknown value has only a question mark, and a discard is dark and blank. */
  ink(value: number): void {
    this.material.color.set(value === ABSENT ? 0x5e5550 : value === UNKNOWN ? 0xcfc8c0 : 0xffffff);
    this.material.emissive.copy(this.material.color).multiplyScalar(0.12);
    const { position, normal, uv } = this.geometry.attributes;
    if (!position || !normal || !uv) return;
    const at = (attribute: typeof position, index: number) => new Vector3().fromBufferAttribute(attribute, index);
    for (let first = 0; first < position.count; first += 3) {
      const triangle = [first, first + 1, first + 2];
      const face = this.shape.faces.find((each) => triangle.every((n) => at(normal, n).dot(each.normal) > 0.999));
      let cell = BLANK;
      if (face && value > 0) cell = face.value - 1 + (face.value === value ? 0 : FAINT);
      else if (face?.value === 1 && value === UNKNOWN) cell = QUESTION;
      const cellsPerCm = NUMERAL / CELL / this.shape.numeral;
      for (const index of triangle) {
        const offset = at(position, index).sub(face?.centre ?? at(position, index));
        const across = face ? offset.dot(face.up.clone().cross(face.normal)) * cellsPerCm : 0;
        const upward = face ? offset.dot(face.up) * cellsPerCm : 0;
        uv.setXY(
          index,
          ((cell % COLUMNS) + 0.5 + across) / COLUMNS,
          1 - (Math.floor(cell / COLUMNS) + 0.5 - upward) / ROWS,
        );
      }
    }
    uv.needsUpdate = true;
  }
}
