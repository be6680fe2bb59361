// The path of a shot until it first touches something, for the aiming aids. The server flies the real one.
import { MathUtils, Vector3 } from "three";
import { type Piece, piecesIn } from "../pieces";
import { BRICK, noise } from "../squares";
import type { GameView, Gun } from "../types";

export interface Aim {
  heading: number;
  elevation: number;
  power: number;
}

export interface Flight {
  /** Where the ball is after covering this much ground. */
  at(distance: number): Vector3;
  distance: number;
  end: Vector3;
  hit: Piece | null;
}

const { degToRad } = MathUtils;
const OFF_FIELD_DEPTH = -1;

/** Standard normal errors in heading, elevation and speed. They are fixed, so that the picture holds still. */
const STRAYS = Array.from({ length: 45 }, (_, i) =>
  [0, 1, 2].map((axis) => {
    const seed = i * 7 + axis * 2;
    return Math.sqrt(-2 * Math.log(1 - noise(seed) * 0.99)) * Math.cos(2 * Math.PI * noise(seed + 1));
  }),
).flatMap((errors) => [errors, errors.map((error) => -error)]);

export const speedOf = (gun: Gun, power: number): number => MathUtils.lerp(gun.slowest, gun.fastest, power);

export class Ballistics {
  readonly muzzle: Vector3;
  private readonly obstacles: Piece[];

  constructor(
    private readonly view: GameView,
    readonly gun: Gun,
  ) {
    this.muzzle = new Vector3(...gun.muzzle);
    this.obstacles = piecesIn(view).filter((piece) => piece.solid && piece.box.distanceToPoint(this.muzzle) > 0.85);
  }

  fly({ heading, elevation, power }: Aim, extraSpeed = 0): Flight {
    const { muzzle, gun, view } = this;
    const radius = view.sizes.ball_radius;
    const level = (speedOf(gun, power) + extraSpeed) * Math.cos(degToRad(Math.min(elevation, 89)));
    const [dx, dy] = [Math.cos(degToRad(heading)), Math.sin(degToRad(heading))];
    const [slope, sag] = [Math.tan(degToRad(Math.min(elevation, 89))), Math.abs(view.gravity) / (2 * level ** 2)];
    const height = (s: number) => muzzle.z + slope * s - sag * s * s;
    const fallsTo = (z: number) => (slope + Math.sqrt(slope ** 2 + 4 * sag * (muzzle.z - z))) / (2 * sag);
    const at = (s: number) => new Vector3(muzzle.x + dx * s, muzzle.y + dy * s, height(s));

    let distance = fallsTo(radius);
    if (!this.isOnField(at(distance))) distance = fallsTo(OFF_FIELD_DEPTH);
    let hit: Piece | null = null;
    for (const piece of this.obstacles) {
      const { min, max } = piece.box;
      const [x0, x1] = [(min.x - radius - muzzle.x) / dx, (max.x + radius - muzzle.x) / dx];
      const [y0, y1] = [(min.y - radius - muzzle.y) / dy, (max.y + radius - muzzle.y) / dy];
      const enters = Math.max(0, Math.min(x0, x1), Math.min(y0, y1));
      const leaves = Math.min(Math.max(x0, x1), Math.max(y0, y1));
      if (enters > leaves || height(enters) < min.z - radius) continue;
      const touches = height(enters) <= max.z + radius ? enters : fallsTo(max.z + radius);
      if (touches <= leaves && touches < distance) [distance, hit] = [touches, piece];
    }
    return { at, distance, end: at(distance), hit };
  }

  /** A spread of the shots that this aim could become. */
  scatter({ heading, elevation, power }: Aim): Flight[] {
    const { scatter, speed_scatter } = this.gun;
    return STRAYS.map(([across = 0, up = 0, fast = 0]) =>
      this.fly(
        { heading: heading + across * scatter, elevation: elevation + up * scatter, power },
        fast * speed_scatter,
      ),
    );
  }

  /** The aim that passes through a point at this elevation. Its power may be more, or less, than the gun has. */
  through(point: Vector3, elevation: number): Aim {
    const { x, y, z } = point.clone().sub(this.muzzle);
    const [far, angle] = [Math.hypot(x, y), degToRad(elevation)];
    const drop = far * Math.tan(angle) - z;
    const speed = drop > 0 ? (far / Math.cos(angle)) * Math.sqrt(Math.abs(this.view.gravity) / (2 * drop)) : 1e6;
    const power = (speed - this.gun.slowest) / (this.gun.fastest - this.gun.slowest);
    return { heading: MathUtils.radToDeg(Math.atan2(y, x)), elevation, power };
  }

  isOnField({ x, y }: Vector3): boolean {
    const { width, length } = this.view.field;
    return x >= 0 && y >= 0 && x <= width * BRICK && y <= length * BRICK;
  }
}
