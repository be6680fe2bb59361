import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { ClockChanged, Update } from "../../generated/tables";
import { sleep } from "../kit/motion";

// However fast a sheet is opened and closed, this keeps within the socket's limit on frames.
const BETWEEN_COMMANDS_MS = 150;

interface Reading {
  left: number | null;
  pausedFor: number;
  /** When it came, by `performance.now()`. */
  at: number;
}

interface ClockOptions {
  /** Whether the page needs the clock stopped, though no player has asked. */
  mustStop: ReadonlySignal<boolean>;
  /** Sends `pause`. False if that was refused. */
  send(paused: boolean): Promise<boolean>;
  /** Whether a pause that is under way was the page's own, before a reload. */
  wasAutomatic: boolean;
}

/** The turn's clock as the server last told it, and its pauses: the players', and the page's automatic ones. */
export class Clock {
  /** Null while there is no connection. */
  readonly reading = signal<Reading | null>(null);
  /** The seats that wait for the others to agree to a pause. */
  readonly asking = signal<number[]>([]);
  readonly paused = signal(false);
  /** The page started the pause, and will end it. */
  readonly automatic;
  readonly isSet = computed(() => typeof this.reading.value?.left === "number");
  readonly pausedByPlayers = computed(() => this.paused.value && !this.automatic.value);

  private readonly sending = signal(false);
  private refusedAt: Reading | null = null;
  private pauseTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly stopFollowing;

  constructor(private readonly options: ClockOptions) {
    this.automatic = signal(options.wasAutomatic);
    this.stopFollowing = effect(() => this.followNeed());
  }

  receive(frame: Update | ClockChanged): void {
    clearTimeout(this.pauseTimer);
    batch(() => {
      this.reading.value = { left: frame.seconds_left, pausedFor: frame.paused_for, at: performance.now() };
      this.paused.value = frame.paused_for > 0;
      if (frame.type === "clock") this.asking.value = frame.asking;
    });
    if (frame.paused_for) this.pauseTimer = setTimeout(() => (this.paused.value = false), frame.paused_for * 1000);
  }

  /** The connection is lost. The next one will tell how things stand. */
  forget(): void {
    batch(() => {
      this.reading.value = null;
      this.asking.value = [];
    });
  }

  secondsLeft(): number {
    const { left, pausedFor, at } = this.reading.value ?? NO_READING;
    return Math.max(0, (left ?? 0) - Math.max(0, secondsSince(at) - pausedFor));
  }

  pauseSecondsLeft(): number {
    const { pausedFor, at } = this.reading.value ?? NO_READING;
    return Math.max(0, pausedFor - secondsSince(at));
  }

  /** A player asks for a pause, or agrees to one. An automatic pause becomes theirs. */
  pause(): void {
    this.automatic.value = false;
    void this.options.send(true);
  }

  /** A player ends a pause, or turns one down. If the page still needs it, it becomes automatic. */
  resume(): void {
    if (this.paused.peek() && this.options.mustStop.peek()) this.automatic.value = true;
    else void this.options.send(false);
  }

  close(): void {
    this.stopFollowing();
    clearTimeout(this.pauseTimer);
  }

  private followNeed(): void {
    const [reading, paused, mustStop] = [this.reading.value, this.paused.value, this.options.mustStop.value];
    if (this.sending.value || !reading || reading === this.refusedAt) return;
    if (paused) {
      if (this.automatic.value && !mustStop) void this.sendAutomatically(false);
    } else {
      const starts = mustStop && reading.left !== null;
      this.automatic.value = starts;
      if (starts) void this.sendAutomatically(true);
    }
  }

  private async sendAutomatically(paused: boolean): Promise<void> {
    const reading = this.reading.peek();
    this.sending.value = true;
    if (!(await this.options.send(paused))) this.refusedAt = reading;
    // At once, so that this tab doesn't take the next pause, which may be another tab's, for its own.
    else if (!paused) this.automatic.value = false;
    await sleep(BETWEEN_COMMANDS_MS);
    this.sending.value = false;
  }
}

const NO_READING: Reading = { left: null, pausedFor: 0, at: 0 };

const secondsSince = (at: number) => (performance.now() - at) / 1000;
