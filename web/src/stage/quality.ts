/** What a moving frame may cost: its share of the screen's resolution, and the shadow map's size. */
const LEVELS = [
  { scale: 1, shadow: 2048 },
  { scale: 0.75, shadow: 1024 },
  { scale: 0.55, shadow: 1024 },
  { scale: 0.4, shadow: 1024 },
] as const;
const SLOW_FRAME_MS = 36;
const SLOW_FRAMES_TOLERATED = 8;
const SOFTWARE_FRAME_MS = 70;

function pinnedHigh(): boolean {
  try {
    return localStorage.getItem("tumbledown.quality") === "high";
  } catch {
    return false;
  }
}

/** Trades sharpness for speed while things move. A picture at rest is always drawn in full. */
export class Quality {
  readonly software: boolean;
  private readonly pinned = pinnedHigh();
  private level: number;
  private slowFrames = 0;

  constructor(rendererName: string) {
    this.software = !this.pinned && /swiftshader|llvmpipe|software|basic render/i.test(rendererName);
    this.level = this.software ? LEVELS.length - 1 : 0;
  }

  get reduced(): boolean {
    return this.level > 0;
  }

  get shadowSize(): number {
    return (LEVELS[this.level] ?? LEVELS[0]).shadow;
  }

  /** The least time between frames, so that drawing in software leaves the page room to answer. */
  get frameGap(): number {
    return this.software ? SOFTWARE_FRAME_MS : 0;
  }

  pixelRatio(moving: boolean): number {
    return Math.min(devicePixelRatio, 2) * (moving ? (LEVELS[this.level] ?? LEVELS[0]).scale : 1);
  }

  /** Takes the time between two frames of one animation. */
  measure(ms: number): void {
    this.slowFrames = ms > SLOW_FRAME_MS ? this.slowFrames + 1 : Math.max(0, this.slowFrames - 1);
    if (this.slowFrames < SLOW_FRAMES_TOLERATED || this.pinned) return;
    this.slowFrames = 0;
    this.level = Math.min(this.level + 1, LEVELS.length - 1);
  }
}
