import {
  AdditiveBlending,
  type BufferGeometry,
  CircleGeometry,
  Color,
  IcosahedronGeometry,
  type Material,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  TorusGeometry,
} from "three";
import { painted, plastic } from "../../../../stage";
import { BRICK } from "../../squares";
import { figure } from "./figures";
import { item } from "./items";
import { BRICK_HEIGHT, Model } from "./model";
import { RADIATION } from "./palette";
import { barrel, defensiveWall, launcherMount, powerPlant, rocketRack, ruin, turret } from "./structures";
import { tower } from "./towers";

/** All instances of one shape are drawn in one call, and one more if it is `solid` and so casts a shadow. */
export interface Shape {
  geometry: BufferGeometry;
  material: Material;
  solid?: boolean;
}

export const PLASTIC = plastic({ vertexColors: true, color: new Color(1.2, 1.2, 1.2) });
const BRIGHT = new MeshBasicMaterial({ toneMapped: false });
const translucent = (opacity: number) =>
  new MeshBasicMaterial({ transparent: true, opacity, depthWrite: false, toneMapped: false });

function once<Arguments extends unknown[]>(make: (...values: Arguments) => Shape): (...values: Arguments) => Shape {
  const made = new Map<string, Shape>();
  return (...values) => {
    const shape = made.get(values.join()) ?? make(...values);
    made.set(values.join(), shape);
    return shape;
  };
}

function solid<Arguments extends unknown[]>(make: (...values: Arguments) => Model, material: Material = PLASTIC) {
  return once((...values: Arguments) => ({ geometry: make(...values).build(), material, solid: true }));
}

const brick = (length: number) =>
  new Model().brick("white", [length * BRICK, BRICK, BRICK_HEIGHT], [0, 0, -BRICK_HEIGHT / 2]);

/** One square of it, in courses of weathered stone. */
function fixedWall(tall: number): Model {
  const [model, courses] = [new Model(), Math.round(tall / BRICK_HEIGHT)];
  for (let course = 0; course < courses; course++) {
    const paint = course % 2 ? "#6f747c" : "#868b92";
    model.brick(paint, [BRICK, BRICK, BRICK_HEIGHT], [0, 0, course * BRICK_HEIGHT], course === courses - 1);
  }
  return model;
}

function halo(): Shape {
  const map = painted(64, 64, (pen) => {
    const fade = pen.createRadialGradient(32, 32, 4, 32, 32, 32);
    fade.addColorStop(0, "#666");
    fade.addColorStop(0.5, "#222");
    fade.addColorStop(1, "black");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  });
  const material = new MeshBasicMaterial({ map, blending: AdditiveBlending, transparent: true, depthWrite: false });
  return { geometry: new PlaneGeometry(2, 2), material };
}

function copiesIn(material: Material): (shape: Shape) => Shape {
  const copies = new WeakMap<Shape, Shape>();
  return (shape) => {
    const copy = copies.get(shape) ?? { geometry: shape.geometry, material };
    copies.set(shape, copy);
    return copy;
  };
}

/** A see-through copy, for something that is about to be placed. */
export const ghostOf = copiesIn(plastic({ vertexColors: true, transparent: true, opacity: 0.75, emissive: 0x333328 }));
/** A fainter one, for something that is in the way. */
export const glassOf = copiesIn(plastic({ vertexColors: true, transparent: true, opacity: 0.17 }));

/** Marks have a radius of 1, and take their colour from the instance's tint. */
export const shapes = {
  figure: solid(figure),
  item: solid(item),
  tower: solid(tower),
  barrel: solid(barrel),
  rocketRack: solid(rocketRack),
  launcherMount: solid(launcherMount),
  turret: solid(turret),
  powerPlant: solid(powerPlant),
  ruin: solid(ruin),
  defensiveWall: solid(defensiveWall),
  fixedWall: solid(fixedWall),
  brick: solid(brick),
  radioactive: solid(brick, plastic({ color: "#62d01c", emissive: RADIATION, emissiveIntensity: 0.24 })),
  ball: solid(() => new Model().ball("white", 1, [0, 0, 0])),
  halo: once(halo),
  bead: once(() => ({ geometry: new IcosahedronGeometry(1, 1), material: BRIGHT })),
  bubble: once(() => ({ geometry: new IcosahedronGeometry(1, 3), material: translucent(0.24) })),
  dot: once(() => ({ geometry: new CircleGeometry(1, 10), material: translucent(0.9) })),
  disc: once(() => ({ geometry: new CircleGeometry(1, 48), material: translucent(0.26) })),
  circle: once(() => ({ geometry: new RingGeometry(0.965, 1, 64), material: translucent(0.95) })),
  /** `hole` is the inner radius. */
  band: once((hole: number) => ({ geometry: new RingGeometry(hole, 1, 40), material: translucent(0.95) })),
  hoop: once(() => ({ geometry: new TorusGeometry(1, 0.05, 4, 28), material: translucent(0.7) })),
  ring: once((sides: number) => ({ geometry: new RingGeometry(0.76, 1, sides), material: translucent(0.95) })),
};
