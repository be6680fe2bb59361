import { Color, NeutralToneMapping, Scene, Vector3, WebGLRenderer } from "three";
import { discard } from "./materials";
import type { Quality } from "./quality";
import { Rig } from "./rig";
import { Room } from "./room";
import { type Ease, easeInOut, linear, Tweens } from "./tweens";

const REST_MS = 350;

/** The 3D table that every game draws on. Z is up and lengths are centimetres. It draws only when asked. */
export class Stage {
  readonly scene = new Scene();
  readonly rig: Rig;
  readonly room: Room;
  /** For textures seen at a slant. */
  readonly anisotropy: number;
  private readonly renderer: WebGLRenderer;
  private readonly tweens = new Tweens(() => this.invalidate());
  private readonly frameListeners = new Set<() => void>();
  private readonly observer = new ResizeObserver(() => this.resize());
  private frame = 0;
  private frames = 0;
  private drawnAt = 0;
  private wasMoving = false;
  private restTimer = 0;
  private buffer = "";
  private disposed = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly quality: Quality,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: !quality.software });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.anisotropy = quality.software ? 1 : 8;
    this.rig = new Rig(canvas, this.tweens, () => this.invalidate());
    this.room = new Room(this.anisotropy);
    this.room.light(new Vector3(), 40);
    this.scene.background = new Color(0x040101);
    this.scene.add(this.room);
    canvas.addEventListener("webglcontextrestored", () => this.invalidate());
    this.observer.observe(canvas);
    this.resize();
  }

  /** Asks for a frame. Call it after changing the scene outside a tween. */
  invalidate(): void {
    if (this.frame || this.disposed) return;
    clearTimeout(this.restTimer);
    this.canvas.dataset.atRest = "false";
    this.frame = requestAnimationFrame(() => this.tick());
  }

  /** Calls `step` with 0 to 1 over `seconds`. It always ends with `step(1)`, at once under reduced motion. */
  tween(seconds: number, step: (t: number) => void, ease: Ease = easeInOut): Promise<void> {
    return this.tweens.run(seconds, step, ease);
  }

  wait(seconds: number): Promise<void> {
    return this.tween(seconds, () => {}, linear);
  }

  /** While on, running tweens end and new ones take no time. */
  skip(on: boolean): void {
    this.tweens.instant = on || this.disposed;
    if (on) this.tweens.finish();
  }

  /** Runs an event's animation at the pace of the shell's showing, and cuts it short when the shell moves on. */
  async perform(showing: { speed: number; signal: AbortSignal }, animation: () => unknown): Promise<void> {
    const cut = () => this.skip(true);
    showing.signal.addEventListener("abort", cut);
    this.tweens.speed = showing.speed;
    this.skip(showing.signal.aborted);
    try {
      await animation();
    } finally {
      showing.signal.removeEventListener("abort", cut);
      this.tweens.speed = 1;
      this.skip(false);
    }
  }

  /** Calls `listener` just before each frame is drawn. Returns the way to stop. */
  onFrame(listener: () => void): () => void {
    this.frameListeners.add(listener);
    return () => this.frameListeners.delete(listener);
  }

  dispose(): void {
    this.disposed = true;
    this.skip(true);
    cancelAnimationFrame(this.frame);
    clearTimeout(this.restTimer);
    this.observer.disconnect();
    this.room.lamp.dispose();
    discard(this.scene);
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private resize(): void {
    this.rig.resize(Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight));
  }

  private tick(): void {
    const now = performance.now();
    const due = now - this.drawnAt >= this.quality.frameGap;
    if (due) {
      if (this.wasMoving) this.quality.measure(now - this.drawnAt);
      this.wasMoving = this.tweens.busy;
      this.drawnAt = now;
      this.tweens.advance();
      this.draw(this.quality.reduced);
    }
    this.frame = 0;
    if (!due || this.tweens.busy) this.invalidate();
    else if (this.quality.reduced) this.restTimer = window.setTimeout(() => this.draw(false), REST_MS);
  }

  private draw(rough: boolean): void {
    const { width, height, camera } = this.rig;
    const ratio = this.quality.pixelRatio(rough);
    const buffer = `${width} ${height} ${ratio}`;
    if (buffer !== this.buffer) this.renderer.setDrawingBufferSize(width, height, ratio);
    this.buffer = buffer;
    this.room.setShadowSize(this.quality.shadowSize);
    for (const listener of this.frameListeners) listener();
    this.renderer.render(this.scene, camera);
    const { calls, triangles } = this.renderer.info.render;
    const atRest = !rough && !this.tweens.busy;
    Object.assign(this.canvas.dataset, { drawCalls: calls, triangles, frames: ++this.frames, atRest });
  }
}
