import { glowing, Model } from "./model";
import { BLACK, FIRE, GOLD, IRON, STEEL, WHITE, WOOD } from "./palette";

const SHIELD = [0, 0, 0.6, 0.45, 0.85, 1.1, 0.85, 1.95, 0, 2.2, -0.85, 1.95, -0.85, 1.1, -0.6, 0.45];
const JAWS = [
  0.2, 0, 0.62, 0.35, 0.62, 0.8, 0.3, 1.1, 0.26, 0.5, -0.26, 0.5, -0.3, 1.1, -0.62, 0.8, -0.62, 0.35, -0.2, 0,
];
const PICK = [0, 0.5, 0.7, 0.34, 1.25, -0.25, 0.6, 0, -0.6, 0, -1.25, -0.25, -0.7, 0.34];

/** The power-ups that can lie on the field or be carried. Each stands on the origin and faces +X. */
const ITEMS: Record<string, (model: Model) => Model> = {
  trident: (model) => {
    model.rod(GOLD, 0.11, 2.3, [0, 0, 0]).box(GOLD, [0.2, 1.3, 0.2], [0, 0, 1.6]);
    for (const y of [-0.56, 0, 0.56]) {
      model.rod(GOLD, 0.1, 0.55, [0, y, 1.7]).rod(glowing("#3fe0d0"), 0.2, 0.55, [0, y, y ? 2.2 : 2.3], 0);
    }
    return model;
  },
  wrench: (model) =>
    model
      .box("#f07818", [0.32, 0.44, 1.2], [0, 0, 0])
      .box(STEEL, [0.22, 0.34, 0.4], [0, 0, 1.2])
      .cutout(STEEL, JAWS, 0.3, [0, 0, 1.5]),
  pickaxe: (model) => model.rod(WOOD, 0.14, 2.4, [0, 0, 0]).cutout(STEEL, PICK, 0.32, [0, 0, 1.85]),
  bomb: (model) =>
    model
      .ball(BLACK, 0.8, [0, 0, 0.8])
      .rod(GOLD, 0.27, 0.3, [0, 0, 1.5])
      .within([0, 0, 1.75], [22, 0, 0], () => model.rod(WHITE, 0.07, 0.5, [0, 0, 0]).ball(FIRE, 0.22, [0, 0, 0.55])),
  shield: (model) =>
    model
      .cutout(STEEL, SHIELD, 0.2, [0, 0, 0])
      .cutout(
        "#1fa89a",
        SHIELD.map((value) => value * 0.76),
        0.3,
        [0, 0, 0.28],
      )
      .ball(GOLD, 0.29, [0, 0, 1.25]),
  "defensive-wall": (model) => {
    model.box(STEEL, [0.36, 2, 1.4], [0, 0, 0.15]).box(GOLD, [0.42, 2.04, 0.26], [0, 0, 0.7]);
    for (const y of [-0.78, 0, 0.78]) model.box(STEEL, [0.36, 0.44, 0.36], [0, y, 1.55]);
    return model.both((hand) => model.box(IRON, [1, 0.3, 0.25], [0, hand * 0.7, 0]));
  },
  boots: (model) =>
    model.both((hand) => {
      model.box("#f07818", [0.6, 0.56, 1.3], [-0.2, hand * 0.4, 0.1]);
      model
        .box("#f07818", [1.15, 0.56, 0.5], [0.08, hand * 0.4, 0.1])
        .box(WHITE, [1.2, 0.6, 0.16], [0.08, hand * 0.4, 0]);
      model.cutout(WHITE, [0, 0, hand * 0.55, 0.35, hand * 0.7, 1, 0, 0.55], 0.1, [-0.2, hand * 0.68, 0.7]);
    }),
  boat: (model) =>
    model
      .cutout(WOOD, [0.75, 0, 1.25, 0.6, -1.15, 0.6, -0.85, 0], 0.95, [0, 0, 0])
      .rod(WOOD, 0.07, 1.8, [0, -0.25, 0.6])
      .cutout(WHITE, [0, 0, 1.15, 0, 0, 1.5], 0.06, [0, -0.17, 0.85]),
  cannon: (model) =>
    model
      .both((hand) => model.wheel(WOOD, 0.6, 0.2, [0, hand * 0.6, 0.6]).wheel(GOLD, 0.2, 0.3, [0, hand * 0.6, 0.6]))
      .box(WOOD, [1.3, 0.7, 0.3], [-0.45, 0, 0.3])
      .within([-0.4, 0, 0.9], [0, -20, 0], () =>
        model.ball(IRON, 0.46, [0, 0, 0]).tube(IRON, 0.46, 1.7, [0, 0, 0], 0.33).tube(GOLD, 0.42, 0.2, [1.6, 0, 0]),
      ),
};

export function item(id: string): Model {
  const model = new Model();
  return ITEMS[id]?.(model) ?? model.brick(GOLD, [1.6, 1.6, 0.96], [0, 0, 0]);
}
