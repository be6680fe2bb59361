// Plays the films that src/tumbledown/physics/trajectory.py packs.
import { type Object3D, Quaternion, Vector3 } from "three";

const FRAME_RATE = 60;
const SCALES = [100, 100, 100, 1000, 1000, 1000, 1000];

/** A knock, for sound. `speed` is the change in the lighter body's velocity, in cm/s. */
export interface Impact {
  frame: number;
  first: string;
  second: string;
  speed: number;
}

interface Track {
  body: string;
  start: number;
  channels: number[][];
  gone: boolean;
}

export interface Trajectory {
  frames: number;
  tracks: Track[];
  impacts: Impact[];
}

interface Path {
  start: number;
  gone: boolean;
  positions: Vector3[];
  rotations: Quaternion[];
}

function unpack({ start, gone, channels }: Track): Path {
  const columns = channels.map((channel, index) => {
    let [speed, value] = [0, 0];
    return channel.map((change) => {
      speed += change;
      value += speed;
      return value / (SCALES[index] ?? 1);
    });
  });
  const rows = (columns[0] ?? []).map((_, frame) => columns.map((column) => column[frame] ?? 0));
  return {
    start,
    gone,
    positions: rows.map((row) => new Vector3().fromArray(row)),
    rotations: rows.map((row) => new Quaternion().fromArray(row, 3).normalize()),
  };
}

export class Film {
  readonly seconds: number;
  private readonly paths: Map<string, Path>;
  private readonly impacts: Impact[];

  constructor(trajectory: Trajectory) {
    this.seconds = trajectory.frames / FRAME_RATE;
    this.paths = new Map(trajectory.tracks.map((track) => [track.body, unpack(track)]));
    this.impacts = trajectory.impacts;
  }

  /** The ids of the bodies that move. */
  get bodies(): string[] {
    return [...this.paths.keys()];
  }

  /** When anything is first struck. A frame keeps only its hardest knock, which may not name the striker. */
  get firstImpactSeconds(): number | undefined {
    const [first] = this.impacts;
    return first && impactSeconds(first);
  }

  /** Puts an object where a body is at that time, and hides it once the body has left the table. */
  place(body: string, seconds: number, object: Object3D): void {
    const path = this.paths.get(body);
    if (!path) return;
    const last = path.positions.length - 1;
    const frame = Math.min(Math.max(seconds * FRAME_RATE - path.start, 0), last);
    const [before, after] = [Math.floor(frame), Math.ceil(frame)];
    const [from, to] = [path.positions[before], path.positions[after]];
    const [turned, turning] = [path.rotations[before], path.rotations[after]];
    if (!from || !to || !turned || !turning) return;
    object.position.lerpVectors(from, to, frame - before);
    object.quaternion.slerpQuaternions(turned, turning, frame - before);
    object.visible = !(path.gone && frame > last - 1e-6);
  }

  /** The knocks after `from` seconds, up to and including `to`. There is at most one a frame. */
  impactsBetween(from: number, to: number): Impact[] {
    return this.impacts.filter((impact) => impactSeconds(impact) > from && impactSeconds(impact) <= to);
  }
}

function impactSeconds(impact: Impact): number {
  return impact.frame / FRAME_RATE;
}
