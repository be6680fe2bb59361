export { DIE_SIZE, faceUp, makeDie } from "./die";
export { discard, painted, plastic } from "./materials";
export type { Pointer } from "./rig";
export { rollDie } from "./roll-die";
export type { Stage } from "./stage";
export { Pin, StageView } from "./stage-view";
export { easeInOut, easeOut, linear, overshoot } from "./tweens";
export type { Angle, Insets, Viewpoint } from "./viewpoint";
