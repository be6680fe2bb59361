/** A die on the table, and the way that it moves from one spot to the next. */
import { MathUtils, Quaternion, Vector3 } from "three";
import { play } from "../../../shell/kit";
import { easeInOut, easeOut, linear, type Stage } from "../../../stage";
import { ABSENT } from "../types";
import type { Die } from "./die";
import type { Spot } from "./spots";

interface Motion {
  seconds: number;
  /** The share of the way gone, and the height above the straight line, at each share of the time. */
  along(t: number): number;
  height(t: number): number;
  /** Whole turns in the air. */
  spins: number;
}

const arc = (t: number) => 4 * t * (1 - t);
const HOP: Motion = { seconds: 0.22, along: easeInOut, height: (t) => 0.6 * arc(t), spins: 0 };
const SLAM: Motion = { seconds: 0.42, along: easeInOut, height: (t) => 5 * arc(t ** 1.7), spins: 0 };
const FLING: Motion = { seconds: 0.8, along: easeInOut, height: (t) => 6 * arc(t), spins: 2 };
const ROLL: Motion = {
  seconds: 0.85,
  along: easeOut,
  height: (t) => 4.5 * (1 - t) ** 2 * Math.abs(Math.sin(3 * Math.PI * t ** 1.3)),
  spins: 3,
};

export const SLAM_SECONDS = SLAM.seconds;

export class MovingDie {
  private spot: Spot | null = null;
  private readonly foot = new Vector3();
  /** A later move takes over from one under way. */
  private moves = 0;

  constructor(
    private readonly stage: Stage,
    readonly die: Die,
  ) {}

  /** With `slam`, a die that arrives on a card is thrown down. */
  go(spot: Spot, { instant, slam }: { instant: boolean; slam: boolean }): void {
    const was = this.spot;
    this.spot = spot;
    const rolled = spot.roll !== 0 && spot.roll !== was?.roll;
    const moved = !was || was.x !== spot.x || was.y !== spot.y || was.z !== spot.z || was.scale !== spot.scale;
    if (!rolled && !moved && was.value === spot.value && !(slam && spot.space)) return;
    if (spot.value !== was?.value) this.die.ink(spot.value);
    let motion = HOP;
    if (rolled) motion = ROLL;
    else if (slam && spot.space) motion = SLAM;
    else if (spot.value === ABSENT && was && !was.picked && !was.roll) motion = FLING;
    if (motion === HOP && moved && was && !instant && spot.space) play("place", { volume: 0.6 });
    this.move(spot, instant || !was ? { ...motion, seconds: 0 } : motion, !was);
  }

  /** Follows a finger. */
  carry(point: Vector3): void {
    this.moves++;
    this.foot.copy(point);
    this.die.standOn(this.foot);
    this.stage.invalidate();
  }

  putBack(): void {
    if (this.spot) this.move(this.spot, HOP, false);
  }

  private move(spot: Spot, motion: Motion, first: boolean): void {
    const { die, foot } = this;
    const move = ++this.moves;
    const to = new Vector3(spot.x, spot.y, spot.z);
    const from = { foot: first ? to : foot.clone(), scale: die.scale.x, turn: die.quaternion.clone() };
    // Each die lies a little askew, as a real one would.
    const askew = Math.sin(spot.die * 2.4 + spot.value * 5.1 + spot.seat) * (spot.die === 4 ? 0.2 : 0.13);
    const rest = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), askew).multiply(die.turnFor(spot.value));
    const axis = new Vector3().randomDirection();
    const step = (t: number) => {
      if (move !== this.moves) return;
      const along = motion.along(t);
      die.scale.setScalar(MathUtils.lerp(from.scale, spot.scale, along));
      die.quaternion.slerpQuaternions(from.turn, rest, along);
      die.quaternion.premultiply(new Quaternion().setFromAxisAngle(axis, 2 * Math.PI * motion.spins * along));
      foot.lerpVectors(from.foot, to, along).z += motion.height(t);
      die.standOn(foot);
    };
    void this.stage.tween(motion.seconds * (motion === ROLL ? 0.85 + 0.25 * Math.random() : 1), step, linear);
  }
}
