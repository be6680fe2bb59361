import { effect, signal } from "@preact/signals";
import type { Update } from "../../generated/tables";
import { Playback, sightFor } from "../play/playback";

const SPEEDS = [1, 2, 4, 0.5];
const BETWEEN_STEPS_MS = 450;

/** Plays, pauses and scrubs a finished match. */
export class Timeline {
  readonly playback = new Playback((update) => sightFor(update, null));
  /** The step being shown, or on its way. */
  readonly step = signal(0);
  readonly running = signal(false);
  readonly speed = signal(1);
  readonly last: number;
  readonly close: () => void;

  constructor(private readonly updates: Update[]) {
    this.last = updates.length - 1;
    this.seek(0);
    const stop = effect(() => {
      if (!this.running.value || this.playback.playing.value) return;
      const timer = setTimeout(() => this.advance(), BETWEEN_STEPS_MS / this.speed.peek());
      return () => clearTimeout(timer);
    });
    this.close = () => {
      stop();
      this.playback.stop();
    };
  }

  readonly seek = (step: number): void => {
    this.running.value = false;
    this.step.value = Math.max(0, Math.min(this.last, step));
    this.playback.jump(this.updates.slice(0, this.step.peek() + 1));
  };

  /** Shows the next step with its events. One still being shown is cut short. */
  advance(): void {
    const next = this.updates[this.step.peek() + 1];
    if (this.playback.playing.peek()) this.seek(this.step.peek());
    if (!next) {
      this.running.value = false;
      return;
    }
    this.step.value++;
    this.playback.push(next);
  }

  toggle(): void {
    if (!this.running.peek() && this.step.peek() === this.last) this.seek(0);
    this.running.value = !this.running.peek();
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + 1] ?? 1;
    this.playback.pace = this.speed.peek();
  }
}
