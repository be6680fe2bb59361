import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  type ColorRepresentation,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  MathUtils,
  Matrix4,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export type Triple = readonly [number, number, number];
export type Paint = ColorRepresentation;

/** Centimetres from one stud to the next. */
export const STUD = 0.8;
export const BRICK_HEIGHT = 0.96;
const SEAM = 0.05;

/** Paint so bright that it seems lit from inside, even in shadow. */
export const glowing = (paint: Paint): Color => new Color(paint).multiplyScalar(2.6);

/** Builds one vertex-coloured geometry, and so one draw call, from simple parts. Parts stand on their `at`. */
export class Model {
  private readonly parts: BufferGeometry[] = [];
  private frame = new Matrix4();

  /** Builds in a frame that is moved to `at` and turned by degrees about X, then Y, then Z. */
  within(at: Triple, turn: Triple, build: () => unknown): this {
    const outer = this.frame;
    const [x, y, z] = turn.map(MathUtils.degToRad);
    this.frame = outer
      .clone()
      .multiply(new Matrix4().makeRotationFromEuler(new Euler(x, y, z, "ZYX")).setPosition(...at));
    build();
    this.frame = outer;
    return this;
  }

  /** Builds once for each hand: with 1, and with -1. */
  both(build: (hand: number) => unknown): this {
    build(1);
    build(-1);
    return this;
  }

  /** `taper` is the top's size over the bottom's, along X and Y. */
  box(paint: Paint, [long, wide, tall]: Triple, at: Triple, taper?: readonly [number, number]): this {
    const box = new BoxGeometry(long, wide, tall).translate(0, 0, tall / 2);
    if (taper) {
      const points = box.getAttribute("position");
      for (let i = 0; i < points.count; i++) {
        if (points.getZ(i) > tall / 2) points.setXY(i, points.getX(i) * taper[0], points.getY(i) * taper[1]);
      }
      box.computeVertexNormals();
    }
    return this.add(paint, box, at);
  }

  rod(paint: Paint, radius: number, tall: number, at: Triple, top = radius): this {
    const sides = radius < 0.3 ? 6 : 12;
    return this.add(
      paint,
      new CylinderGeometry(top, radius, tall, sides).rotateX(Math.PI / 2).translate(0, 0, tall / 2),
      at,
    );
  }

  /** A rod that runs from `at` along +X. */
  tube(paint: Paint, radius: number, long: number, at: Triple, end = radius): this {
    return this.within(at, [0, 90, 0], () => this.rod(paint, radius, long, [0, 0, 0], end));
  }

  /** A rod along Y, centred on `at`. */
  wheel(paint: Paint, radius: number, wide: number, at: Triple): this {
    return this.within(at, [90, 0, 0], () => this.rod(paint, radius, wide, [0, 0, -wide / 2]));
  }

  /** Centred on `at`. */
  ball(paint: Paint, radius: number, at: Triple): this {
    return this.add(
      paint,
      new SphereGeometry(radius, radius < 0.3 ? 6 : 12, radius < 0.3 ? 4 : 7).rotateX(Math.PI / 2),
      at,
    );
  }

  /** Level, and centred on `at`. */
  hoop(paint: Paint, radius: number, thick: number, at: Triple): this {
    return this.add(paint, new TorusGeometry(radius, thick, 5, 14), at);
  }

  /** A flat shape that faces +X. Its outline is a run of Y, Z pairs. */
  cutout(paint: Paint, outline: readonly number[], thick: number, at: Triple): this {
    const points = Array.from(
      { length: outline.length / 2 },
      (_, i) => new Vector2(outline[2 * i], outline[2 * i + 1]),
    );
    const shape = new ExtrudeGeometry(new Shape(points), { depth: thick, bevelEnabled: false });
    return this.add(
      paint,
      shape
        .translate(0, 0, -thick / 2)
        .rotateX(Math.PI / 2)
        .rotateZ(Math.PI / 2),
      at,
    );
  }

  /** Studs over a rectangle of that size, centred on `at`. */
  studs(paint: Paint, long: number, wide: number, [x, y, z]: Triple): this {
    const [rows, columns] = [Math.max(1, Math.round(long / STUD)), Math.max(1, Math.round(wide / STUD))];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        this.add(paint, stud(), [x + (row - (rows - 1) / 2) * STUD, y + (column - (columns - 1) / 2) * STUD, z]);
      }
    }
    return this;
  }

  /** A toy brick, a little short of its size so that the seams show. */
  brick(paint: Paint, [long, wide, tall]: Triple, [x, y, z]: Triple, studded = true): this {
    this.box(paint, [long - SEAM, wide - SEAM, tall - SEAM], [x, y, z]);
    return studded ? this.studs(paint, long, wide, [x, y, z + tall - SEAM]) : this;
  }

  build(): BufferGeometry {
    return mergeGeometries(this.parts);
  }

  private add(paint: Paint, part: BufferGeometry, at: Triple): this {
    part.deleteAttribute("uv");
    const { count } = part.getAttribute("position");
    if (!part.index) part.setIndex(Array.from({ length: count }, (_, i) => i));
    const [colour, colours] = [new Color(paint), new Float32Array(count * 3)];
    for (let i = 0; i < count; i++) colour.toArray(colours, i * 3);
    part.setAttribute("color", new BufferAttribute(colours, 3));
    this.parts.push(part.translate(...at).applyMatrix4(this.frame));
    return this;
  }
}

/** Open below, because there are thousands. */
function stud(): BufferGeometry {
  const geometry = new CylinderGeometry(0.25, 0.25, 0.18, 8);
  const bottom = geometry.groups[2]?.start;
  geometry.setIndex([...(geometry.index?.array.slice(0, bottom) ?? [])]);
  return geometry.rotateX(Math.PI / 2).translate(0, 0, 0.09);
}
