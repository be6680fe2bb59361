import { Box3, MathUtils, type PerspectiveCamera, Vector3 } from "three";

/** In degrees. A heading of 0 looks along +X and 90 along +Y; a pitch of 90 looks straight down. */
export interface Angle {
  heading: number;
  pitch: number;
}

export interface Viewpoint extends Angle {
  target: Vector3;
  distance: number;
}

/** CSS pixels along each edge that controls cover. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export type Subject = Box3 | readonly Vector3[];

function axes({ heading, pitch }: Angle): { forward: Vector3; right: Vector3; up: Vector3 } {
  const [h, p] = [MathUtils.degToRad(heading), MathUtils.degToRad(pitch)];
  const forward = new Vector3(Math.cos(h) * Math.cos(p), Math.sin(h) * Math.cos(p), -Math.sin(p));
  const right = new Vector3(Math.sin(h), -Math.cos(h), 0);
  return { forward, right, up: right.clone().cross(forward) };
}

export function corners({ min, max }: Box3): Vector3[] {
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));
}

/** The nearest viewpoint that shows all of a subject, given the tangents of half the free field of view. */
export function fitted(subject: Subject, angle: Angle, tanX: number, tanY: number): Viewpoint {
  const points = subject instanceof Box3 ? corners(subject) : subject;
  const { forward, right, up } = axes(angle);
  // Slide two opposite sides of the frustum inward until each touches a point; the eye is where they meet.
  const squeeze = (axis: Vector3, tan: number) => {
    const reach = (sign: number) => Math.max(...points.map((p) => sign * p.dot(axis) - tan * p.dot(forward)));
    return { middle: (reach(1) - reach(-1)) / 2, depth: -(reach(1) + reach(-1)) / (2 * tan) };
  };
  const [across, upward] = [squeeze(right, tanX), squeeze(up, tanY)];
  const eye = new Vector3()
    .addScaledVector(right, across.middle)
    .addScaledVector(up, upward.middle)
    .addScaledVector(forward, Math.min(across.depth, upward.depth));
  const floor = Math.min(...points.map((p) => p.z));
  const distance = Math.max(1, (eye.z - floor) / Math.max(0.1, -forward.z));
  return { heading: angle.heading, pitch: angle.pitch, distance, target: eye.addScaledVector(forward, distance) };
}

export function between(from: Viewpoint, to: Viewpoint, t: number): Viewpoint {
  const turn = MathUtils.euclideanModulo(to.heading - from.heading + 180, 360) - 180;
  return {
    heading: from.heading + turn * t,
    pitch: MathUtils.lerp(from.pitch, to.pitch, t),
    distance: from.distance * (to.distance / from.distance) ** t,
    target: from.target.clone().lerp(to.target, t),
  };
}

export function placeCamera(camera: PerspectiveCamera, viewpoint: Viewpoint): void {
  const { forward, up } = axes(viewpoint);
  camera.position.copy(viewpoint.target).addScaledVector(forward, -viewpoint.distance);
  camera.up.copy(up);
  camera.lookAt(viewpoint.target);
  camera.near = viewpoint.distance / 20;
  camera.far = viewpoint.distance * 4 + 1500;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
