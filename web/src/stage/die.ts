import { type BufferGeometry, Mesh, type MeshPhongMaterial, Quaternion, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { painted, plastic } from "./materials";
import type { Stage } from "./stage";
import { linear } from "./tweens";

export const DIE_SIZE = 1.6;

const UP = new Vector3(0, 0, 1);
// In the order of a box's sides. Opposite faces add up to seven.
const FACES = [
  { value: 2, normal: new Vector3(1, 0, 0) },
  { value: 5, normal: new Vector3(-1, 0, 0) },
  { value: 3, normal: new Vector3(0, 1, 0) },
  { value: 4, normal: new Vector3(0, -1, 0) },
  { value: 1, normal: UP },
  { value: 6, normal: new Vector3(0, 0, -1) },
];
// Places on a three-by-three grid, for one to six pips.
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];
const CELL = 128;
const BOUNCES = [0.42, 0.72, 0.9, 1];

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
      for (const place of [...(PIPS[value - 1] ?? "")].map(Number)) {
        const x = CELL * (side + 0.5 + ((place % 3) - 1) * 0.235);
        const y = CELL * (0.5 + (Math.floor(place / 3) - 1) * 0.235);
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

export interface Roll {
  /** Where the die's centre starts and comes to rest. */
  from: Vector3;
  to: Vector3;
  value: number;
  yaw?: number;
  seconds?: number;
  /** Called as it strikes the table, with a strength from 0 to 1. */
  onBounce?(strength: number): void;
}

/** Tumbles a die across the table until it shows a value. */
export function rollDie(stage: Stage, die: Mesh, { from, to, value, yaw, seconds = 0.9, onBounce }: Roll) {
  const rest = faceUp(value, yaw);
  const axis = UP.clone().cross(to.clone().sub(from).setZ(0));
  if (axis.lengthSq() === 0) axis.set(1, 0, 0);
  axis.normalize().setZ(0.35).normalize();
  const half = (DIE_SIZE * die.scale.z) / 2;
  let bounced = 0;
  const step = (t: number) => {
    const hop = BOUNCES.findIndex((end) => t <= end);
    const start = BOUNCES[hop - 1] ?? 0;
    const along = (t - start) / ((BOUNCES[hop] ?? 1) - start);
    if (hop > bounced && t < 1) onBounce?.(0.6 ** (hop - 1));
    bounced = hop;
    const left = (1 - t) ** 2;
    die.quaternion.setFromAxisAngle(axis, -left * 5 * Math.PI).multiply(rest);
    // A tilted cube stands taller, on its lowest corner.
    const down = UP.clone().applyQuaternion(die.quaternion.clone().invert());
    const tilt = half * (Math.abs(down.x) + Math.abs(down.y) + Math.abs(down.z) - 1);
    const drop = hop === 0 ? (from.z - to.z) * (1 - along ** 2) : 0;
    die.position.lerpVectors(to, from, left);
    die.position.z = to.z + tilt + drop + half * 16 * 0.35 ** hop * along * (1 - along);
  };
  return stage.tween(seconds, step, linear);
}
