import { glowing, Model, type Paint } from "./model";
import { BLACK, GOLD, IRON, STEEL, sideColours, WHITE } from "./palette";

/** Swimmers have no legs, and stand this much lower. */
const LEG_HEIGHT = 1.5;

const PALE = "#e9e6f2";
const NIGHT = "#1d1c30";
// A cape with a bat's scalloped hem, hanging from the origin.
const BAT_CAPE = [
  0.55, 0, 1.15, -1.5, 0.72, -1.2, 0.42, -1.55, 0, -1.25, -0.42, -1.55, -0.72, -1.2, -1.15, -1.5, -0.55, 0,
];
const COLLAR = [0.4, 0, 1, 1.05, 0.45, 0.72, -0.45, 0.72, -1, 1.05, -0.4, 0];

function legs(model: Model, cloth: Paint, boot: Paint, oneLegged: boolean): void {
  model.both((hand) =>
    model.within([0, hand * 0.38, LEG_HEIGHT - 0.2], [0, oneLegged && hand > 0 ? -72 : 0, 0], () => {
      model.box(cloth, [0.62, 0.68, 1], [0, 0, -0.9]);
      model.box(boot, [0.86, 0.7, 0.36], [0.1, 0, 0.2 - LEG_HEIGHT]);
    }),
  );
}

/** Builds an arm, and then whatever `held` adds in its hand. */
function arm(model: Model, hand: number, sleeve: Paint, glove: Paint, lift: number, held?: () => void): void {
  model.within([0, hand * 0.74, 1.08], [hand * 14, -lift, 0], () => {
    model.ball(sleeve, 0.27, [0, 0, 0]).rod(sleeve, 0.21, 0.85, [0, 0, -0.85], 0.25);
    model.ball(glove, 0.25, [0, 0, -0.98]);
    if (held) model.within([0, 0, -0.98], [0, 0, 0], held);
  });
}

function knight(model: Model, heavy: boolean): void {
  const { main, dark } = sideColours(0);
  const visor = glowing("#54e6ff");
  model.box(heavy ? STEEL : main, [0.8, 1.5, 1.25], [0, 0, 0], [1, heavy ? 1 : 0.8]);
  model.box(GOLD, [0.86, 1.54, 0.2], [0, 0, -0.04]);
  model.cutout(heavy ? main : WHITE, [0, 0, 0.46, 0.35, 0.46, 0.85, -0.46, 0.85, -0.46, 0.35], 0.1, [0.43, 0, 0.26]);
  model.tube(visor, 0.16, 0.08, [0.46, 0, 0.76]);
  model.rod(STEEL, 0.58, 0.72, [0, 0, 1.3]).ball(STEEL, 0.58, [0, 0, 2.02]);
  model.box(BLACK, [0.36, 0.92, 0.34], [0.42, 0, 1.68]).box(visor, [0.1, 0.76, 0.15], [0.58, 0, 1.78]);
  if (heavy) {
    model.both((hand) => {
      model.ball(GOLD, 0.44, [0, hand * 0.82, 1.16]);
      model.within([0, hand * 0.45, 2.25], [hand * -38, 0, 0], () => model.rod(GOLD, 0.2, 0.75, [0, 0, 0], 0));
    });
    model.within([-0.46, 0, 1.25], [0, 9, 0], () => model.box(main, [0.1, 1.9, 1.5], [0, 0, -1.5], [1, 0.7]));
    arm(model, -1, STEEL, IRON, 70, () => {
      model.tube(IRON, 0.09, 1.7, [-0.4, 0, 0]).box(GOLD, [0.55, 0.55, 0.95], [1.35, 0, -0.48]);
    });
    arm(model, 1, STEEL, IRON, 10);
  } else {
    model.within([0, 0, 2.3], [0, 0, 90], () =>
      model.cutout(main, [-0.4, 0.1, -0.35, 0.6, 0.2, 0.72, 0.75, 0.35, 0.9, -0.3, 0.45, 0], 0.26, [0, 0, 0]),
    );
    model.box(dark, [0.36, 0.9, 0.8], [-0.55, 0, 0.35]);
    arm(model, -1, STEEL, IRON, 75, () => {
      model.box(GOLD, [0.12, 0.2, 0.6], [0.28, 0, -0.3]).tube(visor, 0.11, 1.5, [0.3, 0, 0], 0.05);
    });
    arm(model, 1, STEEL, IRON, -25);
  }
}

function vampire(model: Model, heavy: boolean): void {
  const { main } = sideColours(1);
  const hood = heavy ? NIGHT : main;
  model.box(NIGHT, [0.8, 1.5, 1.25], [0, 0, 0], [1, heavy ? 1 : 0.8]);
  model.box(main, [0.86, 1.54, 0.24], [0, 0, -0.04]);
  model.within([0, 0, 0.66], [48, 0, 0], () => model.box(main, [0.88, 1.45, 0.26], [0, 0, -0.13]));
  model.rod(hood, 0.56, 0.72, [0, 0, 1.3]).ball(hood, 0.56, [0, 0, 2.02]);
  model.box(PALE, [0.36, 0.84, 0.36], [0.4, 0, 1.72]);
  model.both((hand) => {
    model.box(glowing("#ff2030"), [0.06, 0.19, 0.14], [0.58, hand * 0.2, 1.84]);
    model.cutout(WHITE, [-0.09, 0, 0, -0.3, 0.09, 0], 0.08, [0.56, hand * 0.17, 1.7]);
    model.within([0, hand * 0.34, 2.35], [hand * -18, 0, 0], () =>
      model.rod(hood, 0.22, heavy ? 0.75 : 0.5, [0, 0, 0], 0),
    );
  });
  const blade = () =>
    model.box(GOLD, [0.08, 0.34, 0.34], [0.28, 0, -0.17]).box(STEEL, [1.6, 0.07, 0.19], [1.1, 0, -0.1]);
  if (heavy) {
    model.within([-0.5, 0, 1.2], [0, -12, 0], () => model.cutout(main, COLLAR, 0.1, [0, 0, 0]));
    model.within([-0.46, 0, 1.25], [0, 12, 0], () => model.cutout(main, BAT_CAPE, 0.1, [0, 0, 0]));
    model.both((hand) => {
      model.ball(STEEL, 0.42, [0, hand * 0.82, 1.14]);
      arm(model, hand, NIGHT, PALE, 55, blade);
    });
  } else {
    model.both((hand) =>
      model.within([-0.5, 0, 2], [0, -25, hand * 25], () => model.box(WHITE, [0.8, 0.06, 0.2], [-0.4, 0, 0])),
    );
    model.rod(WHITE, 0.58, 0.13, [0, 0, 2.08]);
    arm(model, -1, main, PALE, 105, blade);
    arm(model, 1, main, PALE, -35);
  }
}

/** A figure that faces +X, with its feet at the origin. Soldiers stand on one leg. */
export function figure(side: number, henchman: boolean, swimming: boolean): Model {
  const model = new Model();
  if (!swimming) legs(model, side === 0 ? STEEL : NIGHT, sideColours(side).main, !henchman);
  return model.within([0, 0, swimming ? 0 : LEG_HEIGHT], [0, 0, 0], () =>
    (side === 0 ? knight : vampire)(model, henchman),
  );
}
