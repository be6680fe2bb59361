import { MathUtils, type Object3D, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";
import { easeInOut, type Tweens } from "./tweens";
import { type Angle, between, fitted, type Insets, placeCamera, type Subject, type Viewpoint } from "./viewpoint";

export type Pointer = { clientX: number; clientY: number };

/** The camera: where it stands, and how the screen and the world map to each other. */
export class Rig {
  readonly camera = new PerspectiveCamera(32);
  viewpoint: Viewpoint = { target: new Vector3(), heading: 90, pitch: 50, distance: 80 };
  width = 1;
  height = 1;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private goal: () => Viewpoint = () => this.viewpoint;
  private flying = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly tweens: Tweens,
    private readonly changed: () => void,
  ) {}

  /** Shows all of a subject inside the insets, and keeps it so when the screen changes shape. */
  fit(subject: Subject, angle: Angle | ((aspect: number) => Angle), seconds = 0): Promise<void> {
    const angleNow = () => (typeof angle === "function" ? angle(this.width / this.height) : angle);
    return this.fly(() => this.framing(subject, angleNow()), seconds);
  }

  /** Goes to a viewpoint. A later move takes over from one under way. */
  look(viewpoint: Viewpoint, seconds = 0): Promise<void> {
    return this.fly(() => viewpoint, seconds);
  }

  /** The viewpoint that `fit` would take. */
  framing(subject: Subject, angle: Angle): Viewpoint {
    const { top, right, bottom, left } = this.insets;
    const perPixel = Math.tan(MathUtils.degToRad(this.camera.fov / 2)) / this.height;
    const free = (whole: number, covered: number) => Math.max(whole - covered, whole / 4) * perPixel;
    return fitted(subject, angle, free(this.width, left + right), free(this.height, top + bottom));
  }

  setInsets(insets: Partial<Insets>): void {
    this.insets = { top: 0, right: 0, bottom: 0, left: 0, ...insets };
    this.resize(this.width, this.height);
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    const { top, right, bottom, left } = this.insets;
    this.camera.setViewOffset(width, height, (right - left) / 2, (bottom - top) / 2, width, height);
    this.place(this.flying ? this.viewpoint : this.goal());
  }

  /** CSS pixels from the stage's top left corner. */
  toScreen(point: Vector3): { x: number; y: number; visible: boolean } {
    const { x, y, z } = point.clone().project(this.camera);
    const visible = Math.abs(x) <= 1 && Math.abs(y) <= 1 && Math.abs(z) <= 1;
    return { x: ((x + 1) / 2) * this.width, y: ((1 - y) / 2) * this.height, visible };
  }

  ray({ clientX, clientY }: Pointer): Raycaster {
    const box = this.canvas.getBoundingClientRect();
    const at = new Vector2(((clientX - box.left) / box.width) * 2 - 1, 1 - ((clientY - box.top) / box.height) * 2);
    const caster = new Raycaster();
    caster.setFromCamera(at, this.camera);
    return caster;
  }

  /** The nearest of these objects under the pointer; a hit on a child counts for its parent. */
  pick<T extends Object3D>(pointer: Pointer, objects: readonly T[]): T | null {
    let hit: Object3D | null = this.ray(pointer).intersectObjects([...objects])[0]?.object ?? null;
    while (hit && !objects.includes(hit as T)) hit = hit.parent;
    return hit as T | null;
  }

  /** Where the pointer meets the level plane at height `z`. */
  ground(pointer: Pointer, z = 0): Vector3 | null {
    return this.ray(pointer).ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -z), new Vector3());
  }

  private fly(goal: () => Viewpoint, seconds: number): Promise<void> {
    const from = this.viewpoint;
    this.goal = goal;
    const step = (t: number) => {
      if (this.goal !== goal) return;
      this.flying = t < 1;
      this.place(between(from, goal(), t));
    };
    return this.tweens.run(seconds, step, easeInOut);
  }

  private place(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
    placeCamera(this.camera, viewpoint);
    this.changed();
  }
}
