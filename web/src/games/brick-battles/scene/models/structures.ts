import { noise } from "../../squares";
import { BRICK_HEIGHT, Model } from "./model";
import { BLACK, GOLD, IRON, STEEL, sideColours, WHITE } from "./palette";

/** Of its muzzle. The view gives that only for a turret with a crew. */
export const TURRET_HEIGHT = 5.2;
export const WALL_COURSES = 4;

const BOLT = [0.25, 1.8, -0.55, 0.75, -0.05, 0.75, -0.25, 0, 0.55, 1.05, 0.05, 1.05];

/** A turret's barrel, along +X and centred on where its shot starts. */
export function barrel(side: number): Model {
  const { main, trim, light } = sideColours(side);
  return new Model()
    .ball(main, 0.68, [-0.3, 0, 0])
    .tube(IRON, 0.46, 2, [-0.3, 0, 0], 0.4)
    .tube(light, 0.49, 0.16, [0.7, 0, 0])
    .tube(trim, 0.54, 0.34, [1.5, 0, 0])
    .tube(BLACK, 0.36, 0.05, [1.82, 0, 0])
    .wheel(trim, 0.28, 1.6, [-0.3, 0, 0]);
}

/** A launcher's rack of four rockets, laid as a barrel is. */
export function rocketRack(side: number): Model {
  const { main, trim, light } = sideColours(side);
  const model = new Model().box(main, [2, 1.8, 1.6], [0, 0, -0.6]).box(trim, [0.3, 1.95, 1.75], [0.55, 0, -0.67]);
  return model.both((hand) => {
    for (const z of [-0.2, 0.6])
      model.tube(WHITE, 0.32, 0.6, [1, hand * 0.44, z]).tube(light, 0.32, 0.6, [1.6, hand * 0.44, z], 0.02);
  });
}

export function launcherMount(side: number, tall: number): Model {
  return new Model().rod(IRON, 0.8, 0.4, [0, 0, 0]).rod(sideColours(side).trim, 0.5, tall - 0.4, [0, 0, 0], 0.35);
}

/** A platform for the crew, under a gantry that carries the gun at height `tall`. */
export function turret(side: number, tall: number): Model {
  const { main, trim } = sideColours(side);
  const model = new Model().rod(IRON, 1.45, 0.12, [0, 0, 0]).hoop(main, 1.4, 0.16, [0, 0, 0.16]);
  model.both((hand) => {
    model.box(main, [1.1, 0.4, 1.1], [-0.2, hand * 1.3, 0], [0.5, 1]);
    model.box(STEEL, [0.3, 0.26, tall - 1], [-0.3, hand * 1.3, 1]);
  });
  return model.wheel(trim, 0.2, 3, [-0.3, 0, tall]);
}

/** A power plant that faces +X. */
export function powerPlant(side: number, deep: number, wide: number, tall: number): Model {
  const { main, stone, light, trim } = sideColours(side);
  const model = new Model();
  const radius = Math.min(deep, wide) * 0.34;
  const [floor, lid] = [2 * BRICK_HEIGHT, tall - BRICK_HEIGHT];
  model
    .brick(IRON, [deep, wide, BRICK_HEIGHT], [0, 0, 0], false)
    .brick(stone, [deep, wide, BRICK_HEIGHT], [0, 0, BRICK_HEIGHT], false);
  model.rod(light, radius, lid - floor, [0, 0, floor]);
  for (const share of [0.25, 0.5, 0.75]) {
    model.rod(IRON, radius + 0.12, 0.2, [0, 0, floor + (lid - floor) * share]);
  }
  model.both((fore) => {
    model.both((hand) =>
      model.box(trim, [0.4, 0.4, lid - floor], [fore * (deep / 2 - 0.3), hand * (wide / 2 - 0.3), floor]),
    );
    model.cutout(GOLD, BOLT, 0.1, [(fore * deep) / 2, 0, 0.05]);
  });
  model.brick(main, [deep, wide, BRICK_HEIGHT * 0.6], [0, 0, lid]);
  return model.rod(IRON, 0.5, 0.7, [0, 0, lid + 0.4], 0.3).ball(light, 0.45, [0, 0, lid + 1.3]);
}

/** What is left of a turret or a power plant. */
export function ruin(side: number, deep: number, wide: number): Model {
  const model = new Model().box("#26221f", [deep, wide, 0.2], [0, 0, 0]);
  const paints = [IRON, sideColours(side).dark, "#55504a"];
  for (let i = 0; i < 2 + (deep * wide) / 2; i++) {
    const [x, y] = [(noise(i) - 0.5) * (deep - 1), (noise(i + 40) - 0.5) * (wide - 1)];
    model.within([x, y, 0.15], [noise(i + 9) * 30, 0, noise(i + 80) * 180], () =>
      model.brick(paints[i % 3] ?? IRON, [1.5, 0.8, 0.4], [0, 0, 0]),
    );
  }
  return model;
}

/** A Defensive Wall, standing along X. */
export function defensiveWall(side: number, long: number, thick: number, tall: number): Model {
  const { main } = sideColours(side);
  const model = new Model().box(STEEL, [long, thick * 0.5, tall - 0.6], [0, 0, 0]);
  model.box(main, [long + 0.06, thick * 0.6, 0.9], [0, 0, tall * 0.45]);
  for (const x of [-0.41, 0, 0.41]) {
    model.brick(STEEL, [0.8, thick * 0.6, 0.65], [x * long, 0, tall - 0.6]);
    model.wheel(GOLD, 0.2, thick * 0.75, [x * long, 0, tall * 0.45 + 0.45]);
  }
  return model.both((hand) => model.box(IRON, [0.5, thick * 1.4, 1.2], [hand * long * 0.38, 0, 0], [1, 0.4]));
}
