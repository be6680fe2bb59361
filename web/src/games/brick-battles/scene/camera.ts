import { Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Angle, Insets, Stage, Viewpoint } from "../../../stage";
import { corners, placeCamera } from "../../../stage/viewpoint";
import { BRICK, boxOver, least } from "../squares";
import type { Field } from "../types";

const GLIDE_SECONDS = 0.55;
/** A square smaller than this, in CSS pixels, is too small to choose. A slip costs nothing: the choice is shown first. */
const SMALLEST_SQUARE = 11.5;
const ROOMY_SQUARE = 19;
/** A lower camera sees farther beyond what is close to it. */
const PITCHES = [62, 52, 44, 37, 31];
/** Under this height, in CSS pixels, a close-up has no room for surroundings. */
const SHORT_FRAME = 330;
/** Wider than any phone on its side. */
const ROOMY_FRAME = 700;
export const LIMITS = { nearest: 16, lowest: 12, highest: 88 };

/** What the camera must show, and whether a square is to be chosen there. It shows the `enemies` too, if it can. */
export interface Framing {
  points: Vector3[];
  toChoose: boolean;
  enemies?: Vector3[];
}

/** Points on the oval that fits a box's floor. Unlike its corners, they take the same room from any side. */
function roundOf(box: Box3): Vector3[] {
  const [middle, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
  return Array.from({ length: 12 }, (_, i) => {
    const angle = (i * Math.PI) / 6;
    return new Vector3(middle.x + (Math.cos(angle) * size.x) / 2, middle.y + (Math.sin(angle) * size.y) / 2, 0);
  });
}

const padded = (points: Vector3[]) => points.flatMap((point) => [-2, 2].map((by) => new Vector3(by, by, 0).add(point)));

/** Decides where the camera goes. Once the player has moved it, it returns to their viewpoint. */
export class FieldCamera {
  readonly bounds: Box3;
  private side = 0;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  /** Where the player last put the camera. */
  private chosen: Viewpoint | null = null;
  /** Whether the camera is at a close-up that `focusOn` chose. */
  private close = false;
  /** What the player has asked for with the Zoom button. */
  private zoom?: "near" | "whole";
  private framing: Framing = { points: [], toChoose: false };
  private readonly outline: Vector3[];

  constructor(
    private readonly stage: Stage,
    field: Field,
  ) {
    const [wide, long] = [field.width * BRICK, field.length * BRICK];
    this.bounds = new Box3(new Vector3(), new Vector3(wide, long, 0));
    const edges = [-1, wide + 1].flatMap((x) => [0, long].map((y) => new Vector3(x, y, 0)));
    this.outline = [...edges, ...field.camps.flatMap(({ tower }) => corners(boxOver(tower, field.tower_height + 5)))];
  }

  get farthest(): number {
    return this.stage.rig.framing(this.outline, this.angle()).distance * 1.5;
  }

  setInsets(insets: Insets): void {
    this.insets = insets;
    this.stage.rig.setInsets(insets);
  }

  /** Looks from a side's end of the table from now on. */
  lookFromSide(side: number): void {
    if (side !== this.side) [this.chosen, this.close] = [null, false];
    this.side = side;
  }

  /** Goes back to the player's own viewpoint, or else the whole field. */
  goBack(seconds = GLIDE_SECONDS): Promise<void> {
    const { rig } = this.stage;
    this.close = false;
    return this.chosen ? rig.look(this.chosen, seconds) : rig.fit(this.outline, () => this.angle(), seconds);
  }

  /** Goes back, unless the point is in plain sight already. */
  async reveal(point: Vector3, seconds: number): Promise<void> {
    if (!this.isClear(point)) await this.goBack(seconds);
  }

  /** Call this before moving the camera from outside, as a shot does. */
  forgetCloseUp(): void {
    this.close = false;
  }

  wholeField(): void {
    this.chosen = null;
    void this.goBack();
  }

  /** Goes to a close-up, or from one to the whole field, and keeps to that until `forgetZoom`. */
  toggleZoom(): void {
    const points = this.framing.points.length ? this.framing.points : [this.bounds.getCenter(new Vector3())];
    const close = this.zoom === "near" || this.squarePixels(this.stage.rig.viewpoint, points) > 1.3 * ROOMY_SQUARE;
    this.zoom = close && (this.close || this.chosen) ? "whole" : "near";
    this.chosen = null;
    void (this.zoom === "whole" ? this.goBack() : this.closeIn(points));
  }

  forgetZoom(): void {
    this.zoom = undefined;
  }

  /** It moves no more than it must. */
  focusOn(framing: Framing): Promise<void> {
    const { rig } = this.stage;
    const { points, toChoose, enemies = [] } = framing;
    this.framing = framing;
    const wantsWhole = this.zoom ? this.zoom === "whole" : !toChoose;
    if (!points.length || (!this.chosen && wantsWhole)) return this.goBack();
    const size = (viewpoint: Viewpoint) => this.squarePixels(viewpoint, points);
    const settled = this.chosen ? rig.viewpoint.target.distanceTo(this.chosen.target) < 0.1 : this.close;
    const seen = points.every((point) => this.isClear(point));
    if (settled && seen && (!toChoose || size(rig.viewpoint) >= SMALLEST_SQUARE)) return Promise.resolve();
    if (this.chosen || this.zoom || !enemies.length) return this.closeIn(points);
    const whole = size(rig.framing(this.outline, this.angle()));
    const subject = padded([...points, ...enemies]);
    const headings = this.isWide() ? [150, 128, 110] : [90];
    const angles = headings.flatMap((heading) =>
      PITCHES.map((pitch) => ({ heading: heading + 180 * this.side, pitch })),
    );
    // Squares need be no bigger than roomy, and of the angles that give that, the first is the clearest.
    const worth = (angle: Angle) => Math.min(size(rig.framing(subject, angle)), ROOMY_SQUARE);
    const angle = least(angles, (each) => -worth(each));
    if (!angle || Math.max(whole, worth(angle)) < SMALLEST_SQUARE) return this.closeIn(points);
    if (whole >= worth(angle)) return this.goBack();
    this.close = true;
    // However near the enemy is, the picture keeps some surroundings.
    const middle = new Box3().setFromPoints(subject).getCenter(new Vector3()).setZ(0);
    const around = roundOf(
      new Box3().setFromCenterAndSize(middle, new Vector3(1, 1, 0).setLength(this.isRoomy() ? 70 : 36)),
    );
    return rig.fit([...subject, ...around], angle, GLIDE_SECONDS);
  }

  /** The part of the stage that no controls cover, less a margin. */
  freeArea(margin = 0): { left: number; top: number; right: number; bottom: number } {
    const { top, right, bottom, left } = this.insets;
    const { width, height } = this.stage.rig;
    return { left: left + margin, top: top + margin, right: width - right - margin, bottom: height - bottom - margin };
  }

  isClear(point: Vector3): boolean {
    const { x, y } = this.stage.rig.toScreen(point);
    const { top, right, bottom, left } = this.freeArea();
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /** The edge of a true square with the area that a square among these points has on the screen. */
  private squarePixels(viewpoint: Viewpoint, points: Vector3[]): number {
    const { rig } = this.stage;
    const eye = new PerspectiveCamera();
    placeCamera(eye, viewpoint);
    const way = new Box3().setFromPoints(points).getCenter(new Vector3()).sub(eye.position);
    const across = (BRICK * rig.height) / (2 * way.length() * Math.tan(MathUtils.degToRad(rig.camera.fov / 2)));
    return across * Math.sqrt(-way.z / way.length());
  }

  private closeIn(points: Vector3[]): Promise<void> {
    const box = new Box3().setFromPoints(points).expandByVector(new Vector3(BRICK, BRICK, 0));
    const [wide, deep] = this.isRoomy() ? [34, 34] : [24, this.free.height < SHORT_FRAME ? 16 : 34];
    box.union(new Box3().setFromCenterAndSize(box.getCenter(new Vector3()).setZ(0), new Vector3(wide, deep, 0)));
    // Slide the picture onto the field, so that none of it is spent on bare table.
    const [under, over] = [this.bounds.min.clone().sub(box.min), this.bounds.max.clone().sub(box.max)];
    box.translate(under.max(new Vector3()).add(over.min(new Vector3())).setZ(0));
    const subject = [...points, ...roundOf(box)];
    const { heading, pitch } = this.chosen ?? this.closeAngle(subject);
    this.close = true;
    return this.stage.rig.fit(subject, { heading, pitch }, GLIDE_SECONDS);
  }

  /** Takes the camera where the player says. */
  steer({ target, heading, pitch, distance }: Viewpoint, seconds = 0): void {
    this.chosen = {
      target: this.bounds.clone().expandByScalar(8).clampPoint(target, new Vector3()).setZ(0),
      heading,
      pitch: MathUtils.clamp(pitch, LIMITS.lowest, LIMITS.highest),
      distance: MathUtils.clamp(distance, LIMITS.nearest, this.farthest),
    };
    void this.goBack(seconds);
  }

  /** Moves by a step: degrees round and up, a factor nearer, and shares of the distance rightward and ahead. */
  nudge({ turn = 0, tilt = 0, zoom = 1, right = 0, ahead = 0 }): void {
    const { target, heading, pitch, distance } = this.stage.rig.viewpoint;
    const shift = new Vector3(ahead, -right, 0).applyAxisAngle(new Vector3(0, 0, 1), MathUtils.degToRad(heading));
    const moved = target.clone().addScaledVector(shift, distance);
    this.steer({ target: moved, heading: heading + turn, pitch: pitch + tilt, distance: distance / zoom }, 0.12);
  }

  private isWide(): boolean {
    return this.free.width > 1.15 * this.free.height;
  }

  /** Whether the screen is both wide and large. */
  isRoomy(): boolean {
    return this.isWide() && this.free.width >= ROOMY_FRAME;
  }

  private get free(): { width: number; height: number } {
    const { top, right, bottom, left } = this.insets;
    return { width: this.stage.rig.width - left - right, height: this.stage.rig.height - top - bottom };
  }

  /** Along the table on a tall screen, and across it on a wide one. The player's own side is nearer or on the left. */
  private angle(): Angle {
    return this.isWide() ? { heading: 152 + 180 * this.side, pitch: 40 } : { heading: 90 + 180 * this.side, pitch: 56 };
  }

  /** A small screen looks along the table, unless looking across it brings the subject much nearer. */
  private closeAngle(subject: Vector3[]): Angle {
    const from = (heading: number, pitch: number) => ({ heading: heading + 180 * this.side, pitch });
    if (this.isRoomy()) return from(128, 50);
    const [along, across] = [from(90, 60), from(160, 50)];
    const distance = (angle: Angle) => this.stage.rig.framing(subject, angle).distance;
    return this.isWide() && distance(across) < 0.75 * distance(along) ? across : along;
  }
}
