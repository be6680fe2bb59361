import { Color } from "three";
import { noise } from "../../squares";
import { BRICK_HEIGHT, glowing, Model, STUD } from "./model";
import { BLACK, GOLD, IRON, sideColours, WHITE, WOOD } from "./palette";

const ARCH = [-1, 0, 1, 0, 1, 1.9, 0.7, 2.55, 0, 2.9, -0.7, 2.55, -1, 1.9];
const PENNANT = [0, 0, 2.6, 0.1, 1.9, 0.7, 2.6, 1.3, 0, 1.4];
const BANNER = [-0.55, 0, 0.55, 0, 0.55, -2, 0, -2.6, -0.55, -2];
const HALF_BAT = [0, -0.6, 0.4, -0.1, 0.8, -0.35, 1.1, 0.05, 1.7, -0.1, 1.25, 0.75, 0.35, 0.35, 0.25, 0.8, 0, 0.5];

const scaled = (outline: number[], y: number, z = y) => outline.map((value, i) => value * (i % 2 ? z : y));

interface Size {
  deep: number;
  wide: number;
  tall: number;
}

/** Calls `build` in a frame on each of the four walls, with +X pointing out of it. */
function eachWall(model: Model, { deep, wide }: Size, build: (span: number, front: boolean) => void): void {
  model.both((hand) => {
    model.within([(hand * deep) / 2, 0, 0], [0, 0, 90 - hand * 90], () => build(wide, hand > 0));
    model.within([0, (hand * wide) / 2, 0], [0, 0, hand * 90], () => build(deep, false));
  });
}

/** Courses of bricks in a running bond, round a dark core. */
function masonry(model: Model, size: Size, stone: string, band: string): void {
  const courses = Math.round(size.tall / BRICK_HEIGHT);
  model.box(IRON, [size.deep - 0.3, size.wide - 0.3, size.tall - 0.1], [0, 0, 0]);
  let count = 0;
  eachWall(model, size, (span) => {
    for (let course = 0; course < courses; course++) {
      for (let from = (course % 2) * -STUD; from < span - 0.1; from += 2 * STUD) {
        const [start, end] = [Math.max(0.02, from), Math.min(span - 0.02, from + 2 * STUD)];
        const paint = new Color(course === courses - 1 ? band : stone).multiplyScalar(0.78 + 0.3 * noise(++count));
        model.brick(
          paint,
          [0.4, end - start, BRICK_HEIGHT],
          [-0.17, (start + end - span) / 2, course * BRICK_HEIGHT],
          false,
        );
      }
    }
  });
  model.brick(stone, [size.deep - 0.1, size.wide - 0.1, 0.3], [0, 0, size.tall - 0.22]);
}

function castle(model: Model, size: Size): void {
  const { main, stone, light } = sideColours(0);
  const { deep, wide, tall } = size;
  masonry(model, size, stone, main);
  eachWall(model, size, (span, front) => {
    for (let y = STUD / 2 - span / 2; y < span / 2; y += 2 * STUD) {
      model.brick(stone, [STUD, STUD, 0.8], [-0.25, y, tall]);
    }
    if (front) model.cutout(GOLD, scaled(ARCH, 1.2, 1.1), 0.2, [0.05, 0, 0]).cutout(WOOD, ARCH, 0.3, [0.05, 0, 0]);
    model.cutout(light, scaled(ARCH, 0.42, 0.5), 0.2, [0, 0, tall * 0.55]);
    model.both((hand) => {
      model.cutout(main, BANNER, 0.14, [0.1, hand * span * 0.3, tall - 1.1]);
      model.tube(GOLD, 0.3, 0.22, [0, hand * span * 0.3, tall - 2.3]);
    });
  });
  model.both((hand) =>
    model.within([0.9 - deep / 2, hand * (wide / 2 - 0.9), tall - 1], [0, 0, 0], () => {
      model.rod(stone, 0.9, 0.8, [0, 0, -0.8], 1.3).rod(stone, 1.3, 3.2, [0, 0, 0]).rod(GOLD, 1.5, 0.3, [0, 0, 3.2]);
      model.rod(main, 1.7, 3, [0, 0, 3.5], 0.1).ball(GOLD, 0.28, [0, 0, 6.6]);
      model.cutout(light, scaled(ARCH, 0.28, 0.4), 2.66, [0, 0, 1.6]);
    }),
  );
  model.rod(WHITE, 0.09, 7, [1 - deep / 2, 0, tall]).ball(GOLD, 0.22, [1 - deep / 2, 0, tall + 7]);
  model.within([1 - deep / 2, 0, tall + 5.4], [0, 0, -55], () => model.cutout(main, PENNANT, 0.08, [0, 0, 0]));
}

function roof(model: Model, deep: number, wide: number, [x, z]: [number, number], top: number): void {
  const { main } = sideColours(1);
  model.box(BLACK, [deep, wide, 0.2], [x, 0, z]);
  model.box(main, [deep, wide, 0.9], [x, 0, z + 0.2], [Math.max(0.1, 1 - top / deep), Math.max(0.1, 1 - top / wide)]);
  model.both((fore) =>
    model.both((hand) =>
      model.within([x + (fore * deep) / 2, (hand * wide) / 2, z], [hand * -28, fore * 28, 0], () =>
        model.rod(WHITE, 0.2, 1, [0, 0, 0], 0),
      ),
    ),
  );
}

function pagoda(model: Model, size: Size): void {
  const { main, stone, light, dark } = sideColours(1);
  const { deep, wide, tall } = size;
  const bat = (x: number, z: number, scale: number) =>
    model.both((hand) => model.cutout(WHITE, scaled(HALF_BAT, hand * scale, scale), 0.14, [x, 0, z]));
  masonry(model, size, stone, main);
  roof(model, deep + 1.5, wide + 1.5, [0, tall * 0.47], 1.7);
  eachWall(model, size, (span, front) => {
    if (front) {
      model
        .cutout(main, scaled(ARCH, 1.2, 1.05), 0.2, [0.05, 0, 0])
        .cutout(BLACK, scaled(ARCH, 1, 0.95), 0.3, [0.05, 0, 0]);
      bat(0.12, tall * 0.76, 0.8);
    }
    model.both((hand) => {
      model.cutout(light, scaled(ARCH, 0.3, 0.4), 0.2, [0, hand * span * 0.32, tall * 0.66]);
      model.ball(glowing("#ff3a3a"), 0.32, [0.45, hand * span * 0.36, tall * 0.47 - 0.45]);
    });
    for (let y = STUD / 2 - span / 2; y < span / 2; y += STUD) model.rod(BLACK, 0.2, 0.8, [-0.2, y, tall], 0);
  });
  const back = 1.2 - deep / 2;
  [0.62, 0.42].forEach((share, storey) => {
    const z = tall + storey * 2.6;
    model.box(dark, [2 - storey * 0.5, wide * share, 1.9], [back, 0, z]);
    model.box(light, [2.1 - storey * 0.5, wide * share * 0.5, 0.8], [back, 0, z + 0.7]);
    roof(model, 3.6 - storey * 0.6, wide * share + 1.8, [back, z + 1.8], 2.4);
  });
  model.rod(WHITE, 0.09, 1.4, [back, 0, tall + 5.3]);
  model.within([back, 0, 0], [0, 0, -25], () => bat(0, tall + 7, 1));
}

/** A tower that faces +X: a castle for the Knights, and a pagoda for the Vampires. */
export function tower(side: number, deep: number, wide: number, tall: number): Model {
  const model = new Model();
  (side === 0 ? castle : pagoda)(model, { deep, wide, tall });
  return model;
}
