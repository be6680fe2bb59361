/** The five polyhedral dice, with rounded edges. */
import { BufferAttribute, type BufferGeometry, Vector3 } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";

export interface Face {
  value: number;
  normal: Vector3;
  centre: Vector3;
  /** The way that the top of its numeral points. */
  up: Vector3;
}

export interface Shape {
  geometry: BufferGeometry;
  faces: Face[];
  corners: Vector3[];
  /** The side of the square on a face that holds its numeral. */
  numeral: number;
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const FLAT_SHARE = 0.87;
const SIGNS = [1, -1];

const cube = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x, y, z))));
const cycled = (a: number, b: number) => [new Vector3(0, a, b), new Vector3(a, b, 0), new Vector3(b, 0, a)];
// With its poles at ±1, a ring at this height makes each kite of the d10 flat.
const ZIGZAG = Math.tan(Math.PI / 10) ** 2;
const ring = Array.from({ length: 10 }, (_, n) => {
  return new Vector3(Math.cos((n * Math.PI) / 5), Math.sin((n * Math.PI) / 5), n % 2 ? ZIGZAG : -ZIGZAG);
});

// `radius` reaches the farthest corner, in centimetres.
const SOLIDS: Record<number, { points: Vector3[]; radius: number; numeral: number }> = {
  4: { points: cube.filter(({ x, y, z }) => x * y * z > 0), radius: 1.66, numeral: 1.85 },
  6: { points: cube, radius: 1.58, numeral: 2.1 },
  8: { points: SIGNS.flatMap((sign) => cycled(sign, 0)), radius: 1.48, numeral: 1.55 },
  10: { points: [...ring, new Vector3(0, 0, 1), new Vector3(0, 0, -1)], radius: 1.36, numeral: 1.3 },
  12: {
    points: [...cube, ...SIGNS.flatMap((a) => SIGNS.flatMap((b) => cycled(a / GOLDEN, b * GOLDEN)))],
    radius: 1.32,
    numeral: 1.38,
  },
};

/** One for each face, in an order that makes opposite faces add up as on real dice. */
function normalsOf(corners: Vector3[]): Vector3[] {
  const attribute = new ConvexGeometry(corners).getAttribute("normal");
  const firsts: Vector3[] = [];
  for (let index = 0; index < attribute.count; index += 3) {
    const normal = new Vector3().fromBufferAttribute(attribute, index);
    if (firsts.every((first) => Math.abs(first.dot(normal)) < 0.999)) firsts.push(normal);
  }
  return corners.length === 4 ? firsts : [...firsts, ...firsts.map((first) => first.clone().negate()).reverse()];
}

export function shapeOf(sides: number): Shape {
  const solid = SOLIDS[sides];
  if (!solid) throw new RangeError(`There is no d${sides}.`);
  const reach = Math.max(...solid.points.map((point) => point.length()));
  const sharp = solid.points.map((point) => point.clone().multiplyScalar(solid.radius / reach));
  const corners: Vector3[] = [];
  const normals: Vector3[] = [];
  const faces = normalsOf(sharp).map((normal, index): Face => {
    const height = Math.max(...sharp.map((point) => point.dot(normal)));
    const own = sharp.filter((point) => point.dot(normal) > height - 1e-3);
    const centre = own.reduce((total, point) => total.add(point), new Vector3()).divideScalar(own.length);
    for (const point of own) {
      corners.push(centre.clone().lerp(point, FLAT_SHARE));
      normals.push(normal);
    }
    const tip = own.reduce((far, point) => (point.distanceTo(centre) > far.distanceTo(centre) + 1e-3 ? point : far));
    const up = tip.clone().sub(centre).normalize();
    return { value: index + 1, normal, centre, up: sides === 6 ? up.applyAxisAngle(normal, Math.PI / 4) : up };
  });

  // Each corner keeps its own face's normal, so the strips between faces shade as if they were round.
  const geometry = new ConvexGeometry(corners);
  const position = geometry.getAttribute("position");
  for (let index = 0; index < position.count; index++) {
    const point = new Vector3().fromBufferAttribute(position, index);
    const normal = normals[corners.findIndex((corner) => corner.distanceTo(point) < 1e-3)];
    if (normal) geometry.getAttribute("normal").setXYZ(index, normal.x, normal.y, normal.z);
  }
  geometry.setAttribute("uv", new BufferAttribute(new Float32Array(position.count * 2), 2));
  return { geometry, faces, corners, numeral: solid.numeral };
}
