import { type BufferGeometry, Mesh, type MeshPhongMaterial, Quaternion, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { pipsOf } from "../shell/kit/pips";
import { painted, plastic } from "./materials";

export const DIE_SIZE = 1.6;

export const UP = new Vector3(0, 0, 1);
// In the order of a box's sides. Opposite faces add up to seven.
const FACES = [
  { value: 2, normal: new Vector3(1, 0, 0) },
  { value: 5, normal: new Vector3(-1, 0, 0) },
  { value: 3, normal: new Vector3(0, 1, 0) },
  { value: 4, normal: new Vector3(0, -1, 0) },
  { value: 1, normal: UP },
  { value: 6, normal: new Vector3(0, 0, -1) },
];
const CELL = 128;

let shape: BufferGeometry | undefined;
const finishes = new Map<string, MeshPhongMaterial>();

function dieShape(): BufferGeometry {
  const geometry = new RoundedBoxGeometry(DIE_SIZE, DIE_SIZE, DIE_SIZE, 3, DIE_SIZE * 0.11);
  const uv = geometry.getAttribute("uv");
  for (let i = 0; i < uv.count; i++) uv.setX(i, (Math.floor((i * 6) / uv.count) + uv.getX(i)) / 6);
  geometry.clearGroups();
  return geometry;
}

function finish(body: string, pips: string): MeshPhongMaterial {
  const map = painted(CELL * 6, CELL, (pen) => {
    pen.fillStyle = body;
    pen.fillRect(0, 0, CELL * 6, CELL);
    const dot = (x: number, y: number, radius: number, colour: string) => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    };
    FACES.forEach(({ value }, side) => {
      for (const { across, down } of pipsOf(value)) {
        const x = CELL * (side + 0.5 + across * 0.235);
        const y = CELL * (0.5 + down * 0.235);
        const radius = CELL * (value === 1 ? 0.125 : 0.088);
        dot(x, y - 1, radius + 1.5, "rgb(0 0 0 / 0.4)");
        dot(x, y, radius, pips);
      }
    });
  });
  map.anisotropy = 4;
  return plastic({ map, shininess: 90, specular: 0x44403a });
}

/** A 16 mm pipped die, centred on its origin, in one draw call. Dice of one colour share their material. */
export function makeDie(body: string, pips = "#fff8ec"): Mesh<BufferGeometry, MeshPhongMaterial> {
  const key = `${body} ${pips}`;
  const material = finishes.get(key) ?? finish(body, pips);
  finishes.set(key, material);
  shape ??= dieShape();
  return Object.assign(new Mesh(shape, material), { castShadow: true, receiveShadow: true });
}

/** The turn that puts a value on top, with the die then spun by `yaw` radians. */
export function faceUp(value: number, yaw = 0): Quaternion {
  const normal = FACES.find((face) => face.value === value)?.normal ?? UP;
  return new Quaternion().setFromAxisAngle(UP, yaw).multiply(new Quaternion().setFromUnitVectors(normal, UP));
}
