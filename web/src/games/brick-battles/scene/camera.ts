import { Box3, MathUtils, Vector3 } from "three";
import type { Angle, Insets, Stage, Viewpoint } from "../../../stage";
import { corners } from "../../../stage/viewpoint";
import { BRICK, boxOver } from "../squares";
import type { Field } from "../types";

const GLIDE_SECONDS = 0.55;
/** A square narrower than this, in CSS pixels, is too small to choose. */
const SMALLEST_SQUARE = 17;
const ROOMY_SQUARE = 26;
/** Under this height, in CSS pixels, a close-up has no room for surroundings. */
const SHORT_FRAME = 330;
/** Wider than any phone on its side. */
const ROOMY_FRAME = 700;
export const LIMITS = { nearest: 16, lowest: 12, highest: 88 };

/** Points on the oval that fits a box's floor. Unlike its corners, they take the same room from any side. */
function roundOf(box: Box3): Vector3[] {
  const [middle, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
  return Array.from({ length: 12 }, (_, i) => {
    const angle = (i * Math.PI) / 6;
    return new Vector3(middle.x + (Math.cos(angle) * size.x) / 2, middle.y + (Math.sin(angle) * size.y) / 2, 0);
  });
}

/** Decides where the camera goes. Once the player has moved it, it returns to their viewpoint. */
export class FieldCamera {
  readonly bounds: Box3;
  private side = 0;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  /** Where the player last put the camera. */
  private chosen: Viewpoint | null = null;
  /** Whether the camera is at a close-up that `focusOn` chose. */
  private close = false;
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

  /** Shows these points, close enough `toChoose` a square among them. It moves no more than it must. */
  focusOn(points: Vector3[], toChoose: boolean): Promise<void> {
    const { rig } = this.stage;
    if (!points.length || (!toChoose && !this.chosen)) return this.goBack();
    const tan = Math.tan(MathUtils.degToRad(rig.camera.fov / 2));
    const squarePixels = (BRICK * rig.height) / (2 * rig.viewpoint.distance * tan);
    const enough = this.chosen || !this.isRoomy() ? SMALLEST_SQUARE : ROOMY_SQUARE;
    const settled = this.chosen ? rig.viewpoint.target.distanceTo(this.chosen.target) < 0.1 : this.close;
    const seen = points.every((point) => this.isClear(point));
    if (settled && seen && (!toChoose || squarePixels >= enough)) return Promise.resolve();
    const box = new Box3().setFromPoints(points).expandByVector(new Vector3(BRICK, BRICK, 0));
    const [wide, deep] = this.isRoomy() ? [34, 34] : [24, this.free.height < SHORT_FRAME ? 16 : 34];
    box.union(new Box3().setFromCenterAndSize(box.getCenter(new Vector3()).setZ(0), new Vector3(wide, deep, 0)));
    // Slide the picture onto the field, so that none of it is spent on bare table.
    const [under, over] = [this.bounds.min.clone().sub(box.min), this.bounds.max.clone().sub(box.max)];
    box.translate(under.max(new Vector3()).add(over.min(new Vector3())).setZ(0));
    const subject = [...points, ...roundOf(box)];
    const { heading, pitch } = this.chosen ?? this.closeAngle(subject);
    this.close = true;
    return rig.fit(subject, { heading, pitch }, GLIDE_SECONDS);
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
    return this.isWide() ? { heading: 152 + 180 * this.side, pitch: 40 } : { heading: 90 + 180 * this.side, pitch: 47 };
  }

  /** A small screen looks along the table, unless looking across it brings the subject much nearer. */
  private closeAngle(subject: Vector3[]): Angle {
    const from = (heading: number, pitch: number) => ({ heading: heading + 180 * this.side, pitch });
    if (this.isRoomy()) return from(128, 50);
    const [along, across] = [from(90, 60), from(160, 50)];
    const distance = (angle: Angle) => this.stage.rig.framing(subject, angle).distance;
    return this.isWide() && distance(across) < 0.75 * distance(along) ? across : along;
  }

  private isClear(point: Vector3): boolean {
    const { rig } = this.stage;
    const { x, y } = rig.toScreen(point);
    const { top, right, bottom, left } = this.insets;
    return x >= left && x <= rig.width - right && y >= top && y <= rig.height - bottom;
  }
}
