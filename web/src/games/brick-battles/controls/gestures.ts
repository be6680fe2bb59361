import { MathUtils, PerspectiveCamera, TOUCH } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Stage } from "../../../stage";
import { type FieldCamera, LIMITS } from "../scene/camera";

const TAP_SLACK = 9;

export interface PointerHandlers {
  tap(event: PointerEvent): void;
  /** With null once the mouse has left. */
  hover(event: PointerEvent | null): void;
}

/** Orbits, pans and zooms by mouse and touch, and tells taps from drags. Returns the way to stop. */
export function listen(stage: Stage, camera: FieldCamera, handlers: PointerHandlers): () => void {
  const { canvas, rig } = stage;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let down: PointerEvent | null = null;
  canvas.addEventListener(
    "pointerdown",
    (event) => (down = event.isPrimary && event.button === 0 ? event : null),
    options,
  );
  canvas.addEventListener("pointercancel", () => (down = null), options);
  canvas.addEventListener("pointerleave", () => handlers.hover(null), options);
  canvas.addEventListener(
    "pointermove",
    (event) => {
      if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > TAP_SLACK) down = null;
      if (event.pointerType === "mouse") handlers.hover(event.buttons && !down ? null : event);
    },
    options,
  );
  canvas.addEventListener(
    "pointerup",
    (event) => {
      if (down?.pointerId === event.pointerId) handlers.tap(event);
      down = null;
    },
    options,
  );

  // The controls move a stand-in, so that the real camera stays the rig's to fly.
  const standIn = new PerspectiveCamera(rig.camera.fov);
  standIn.up.set(0, 0, 1);
  const controls = new OrbitControls(standIn, canvas);
  controls.screenSpacePanning = false;
  controls.rotateSpeed = 0.6;
  controls.touches = { ONE: TOUCH.PAN, TWO: TOUCH.DOLLY_ROTATE };
  controls.minDistance = LIMITS.nearest;
  controls.minPolarAngle = MathUtils.degToRad(90 - LIMITS.highest);
  controls.maxPolarAngle = MathUtils.degToRad(90 - LIMITS.lowest);
  controls.addEventListener("start", () => {
    standIn.position.copy(rig.camera.position);
    controls.target.copy(rig.viewpoint.target);
    standIn.lookAt(controls.target);
    standIn.updateMatrix();
    controls.maxDistance = camera.farthest;
  });
  controls.addEventListener("change", () => {
    if (down) return;
    const heading = MathUtils.radToDeg(
      Math.atan2(controls.target.y - standIn.position.y, controls.target.x - standIn.position.x),
    );
    const pitch = 90 - MathUtils.radToDeg(controls.getPolarAngle());
    camera.steer({ target: controls.target, heading, pitch, distance: controls.getDistance() });
  });
  return () => {
    listening.abort();
    controls.dispose();
  };
}

const CAMERA_KEYS: Record<string, Parameters<FieldCamera["nudge"]>[0]> = {
  w: { ahead: 0.08 },
  s: { ahead: -0.08 },
  a: { right: -0.08 },
  d: { right: 0.08 },
  q: { turn: -15 },
  e: { turn: 15 },
  r: { tilt: 8 },
  f: { tilt: -8 },
  "+": { zoom: 1.25 },
  "=": { zoom: 1.25 },
  "-": { zoom: 0.8 },
};

/** Returns whether the key moved the camera. */
export function steerByKey(key: string, camera: FieldCamera): boolean {
  const step = CAMERA_KEYS[key.toLowerCase()];
  if (step) camera.nudge(step);
  else if (key === "0") camera.wholeField();
  return step !== undefined || key === "0";
}
