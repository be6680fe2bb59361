import { BRICK, noise } from "../../squares";
import type { Field } from "../../types";
import { glowing, Model } from "./model";
import { BLACK, GOLD, WHITE, WOOD } from "./palette";

/** The verge round the field, which is out of play, and how far the table lies below the field. */
const VERGE = 3.2;
export const BASE_HEIGHT = 1.5;

const TOMBSTONE = [-0.6, 0, 0.6, 0, 0.6, 1.2, 0.35, 1.6, -0.35, 1.6, -0.6, 1.2];
type Ornament = (model: Model) => unknown;

const fir: Ornament = (model) => {
  model.rod(WOOD, 0.28, 0.8, [0, 0, 0]);
  for (const tier of [0, 1, 2])
    model.rod("#1f7a3c", 1.3 - tier * 0.3, 1.3, [0, 0, 0.7 + tier * 0.9], 0.45 - tier * 0.15);
};
const flowers: Ornament = (model) =>
  [GOLD, WHITE, "#f2607a"].forEach((paint, i) => {
    const [x, y] = [Math.cos(i * 2.1) * 0.65, Math.sin(i * 2.1) * 0.65];
    model.rod("#3aa648", 0.08, 0.8, [x, y, 0]).rod(paint, 0.36, 0.2, [x, y, 0.8]).ball(GOLD, 0.14, [x, y, 1.02]);
  });
const hedge: Ornament = (model) =>
  model.brick("#2f8f3a", [1.6, 2.4, 0.9], [0, 0, 0]).brick("#58b046", [0.8, 1.6, 0.6], [0, 0, 0.9]);
const grave: Ornament = (model) =>
  model.brick("#55526a", [1.6, 1.6, 0.3], [0, 0, 0], false).cutout("#b4b2c4", TOMBSTONE, 0.35, [0, 0, 0.25]);
const deadTree: Ornament = (model) => {
  model.rod(BLACK, 0.36, 3.6, [0, 0, 0], 0.1);
  for (const bough of [0, 1, 2, 3]) {
    model.within([0, 0, 1.2 + bough * 0.5], [50, 0, bough * 137], () =>
      model.rod(BLACK, 0.16, 1.3, [0, 0, 0], 0.05).ball("#e873c8", 0.42, [0, 0, 1.3]),
    );
  }
};
const lantern: Ornament = (model) =>
  model
    .box("#8b88a0", [0.9, 0.9, 1.1], [0, 0, 0], [0.5, 0.5])
    .box(glowing("#39c8ff"), [0.65, 0.65, 0.6], [0, 0, 1.1])
    .box("#8b88a0", [1.3, 1.3, 0.5], [0, 0, 1.7], [0.15, 0.15]);

const ORNAMENTS = [
  [fir, flowers, hedge, fir, flowers],
  [deadTree, grave, lantern, grave, deadTree],
];

/** The plinth under the field, and the woods and graveyard along its edges. */
export function scenery({ width, length, river }: Field): Model {
  const [wide, long] = [width * BRICK, length * BRICK];
  const [half, flow] = [((length - river.depth) / 2) * BRICK, river.depth * BRICK];
  const model = new Model();
  const top = -0.35;
  model.box("#2a1d16", [wide + 2 * VERGE + 1, long + 3, 0.6], [wide / 2, long / 2, -BASE_HEIGHT]);
  model.box("#20242a", [wide, long, 0.8], [wide / 2, long / 2, -0.9]);
  model.both((hand) => {
    const x = wide / 2 + (hand * (wide + VERGE)) / 2;
    if (flow) model.brick("#2790dc", [VERGE, flow, 0.7], [x, long / 2, -0.9]);
    ORNAMENTS.forEach((ornaments, side) => {
      const along = (y: number) => (side === 0 ? y : long - y);
      model.box(side === 0 ? "#3d6f42" : "#4f4966", [VERGE, half, 0.9 + top], [x, along(half / 2), -0.9]);
      for (let i = 0, y = 2; y < half - 1.2; i++, y += 3.6 + noise(i + hand) * 2.2) {
        const ornament = ornaments[(i + hand + 1) % ornaments.length];
        model.within([x, along(y), top], [0, 0, noise(y) * 30 - 15], () => ornament?.(model));
      }
    });
  });
  return model;
}
