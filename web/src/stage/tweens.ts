import { reducedMotion } from "../shell/kit/motion";

export type Ease = (t: number) => number;

export const linear: Ease = (t) => t;
export const easeOut: Ease = (t) => 1 - (1 - t) ** 3;
export const easeInOut: Ease = (t) => (t < 0.5 ? 4 * t ** 3 : 1 - (2 - 2 * t) ** 3 / 2);
export const overshoot: Ease = (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

interface Tween {
  advance(now: number): void;
  finish(): void;
}

/** Animations on wall time: a slow device drops frames, and never falls behind. */
export class Tweens {
  /** While true, each new tween jumps to its end. */
  instant = false;
  /** Durations are divided by this. */
  speed = 1;
  private readonly running = new Set<Tween>();

  constructor(private readonly wake: () => void) {}

  get busy(): boolean {
    return this.running.size > 0;
  }

  run(seconds: number, step: (t: number) => void, ease: Ease): Promise<void> {
    this.wake();
    if (seconds <= 0 || this.instant || document.hidden || reducedMotion.peek()) {
      step(1);
      return Promise.resolve();
    }
    return new Promise((resolve) => {
      const start = performance.now();
      const ms = (seconds * 1000) / this.speed;
      const tween: Tween = {
        advance: (now) => step(ease(Math.min(1, (now - start) / ms))),
        finish: () => {
          clearTimeout(timer);
          this.running.delete(tween);
          resolve();
          step(1);
          this.wake();
        },
      };
      // A timer ends it, because a tab in the background gets no frames.
      const timer = setTimeout(tween.finish, ms);
      this.running.add(tween);
      step(0);
    });
  }

  advance(): void {
    const now = performance.now();
    for (const tween of this.running) tween.advance(now);
  }

  finish(): void {
    for (const tween of [...this.running]) tween.finish();
  }
}
