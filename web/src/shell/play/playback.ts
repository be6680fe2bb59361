import { batch, signal } from "@preact/signals";
import type { Sight, Told, Update } from "../../generated/tables";
import { announce, sleep, type Text, worded } from "../kit";
import type { Showing } from "../screen";

// Events of the match itself, which no screen plays.
const SHARED_EVENTS = ["resigned", "taken-over", "taken-back", "match-abandoned", "forfeited", "time-called"];
const MOST_LOG_LINES = 300;
// A bot's whole turn may arrive at once, and should still be seen at its natural pace.
const SPEED_UP_BACKLOG = 10;
const SKIP_BACKLOG = 60;
const MOST_SPEED = 4;
const LONGEST_EVENT_MS = 30_000;

/** `after` is the sight that the event's step leads to. */
type Player = (event: unknown, showing: Showing<unknown>, after: Sight) => Promise<void> | void;

export interface LogEntry {
  id: number;
  step: number;
  event: unknown;
  text_data: Text;
}

/** Lets the screen draw, and run its effects. */
async function painted(): Promise<void> {
  if (document.hidden) return;
  await Promise.race([new Promise(requestAnimationFrame), sleep(250)]);
  await sleep(0);
}

/** Shows updates in order: each one's events through the screen's player, and then its view. */
export class Playback {
  readonly shown = signal<Update | null>(null);
  readonly playing = signal(false);
  readonly jumps = signal(0);
  readonly log = signal<LogEntry[]>([]);
  /** A replay's chosen speed. */
  pace = 1;
  /** The `wording` of the screen in use. */
  wording: string | undefined;

  private player: Player | null = null;
  private queue: Update[] = [];
  private run = new AbortController();
  private event = new AbortController();
  private lines = 0;

  /** `sightOf` picks the sight whose events are shown. */
  constructor(private readonly sightOf: (update: Update) => Sight) {}

  readonly setPlayer = (player: Player | null): void => {
    this.player = player;
  };

  push(update: Update): void {
    this.queue.push(update);
    if (!this.playing.peek()) void this.drain(this.run.signal);
  }

  /** Drops whatever is being shown, and draws the last of `history` at once. */
  jump(history: Update[]): void {
    this.stop();
    const lines = history.flatMap((update) => this.sightOf(update).events.map((told) => this.line(told)));
    batch(() => {
      this.log.value = lines.filter((line) => line.text_data).slice(-MOST_LOG_LINES);
      this.shown.value = history.at(-1) ?? null;
      this.jumps.value++;
    });
  }

  /** Gives up on the event being shown. Animation frames stop in a hidden tab, so it might never end. */
  skipEvent(): void {
    this.event.abort();
  }

  stop(): void {
    this.run.abort();
    this.event.abort();
    this.run = new AbortController();
    this.queue = [];
    this.playing.value = false;
  }

  private async drain(run: AbortSignal): Promise<void> {
    batch(() => {
      this.playing.value = true;
      this.shown.value ??= this.queue[0] ?? null;
    });
    for (let update = this.queue.shift(); update; update = this.queue.shift()) {
      await painted();
      let skipped = false;
      for (const told of this.sightOf(update).events) {
        if (run.aborted) return;
        if (!(await this.show(told, update))) skipped = true;
        if (run.aborted) return;
        this.tell(told);
      }
      if (run.aborted) return;
      batch(() => {
        this.shown.value = update;
        if (skipped) this.jumps.value++;
      });
    }
    this.playing.value = false;
  }

  /** False if the event wasn't shown to its end. */
  private async show({ event, text_data, seconds }: Told, update: Update): Promise<boolean> {
    const { type } = event as { type: string };
    if (type === "position-set") return false; // no animation leads to a scenario's position
    if (!this.player || SHARED_EVENTS.includes(type)) return true;
    if (document.hidden || this.queue.length > SKIP_BACKLOG) return false;
    const control = new AbortController();
    this.event = control;
    const { signal } = control;
    const speed = this.pace * Math.min(MOST_SPEED, 1 + Math.max(0, this.queue.length - SPEED_UP_BACKLOG) / 4);
    const before = this.sightOf(this.shown.peek() ?? update).view;
    const wait = (ms: number) => sleep(ms / speed, signal);
    const over = new AbortController();
    try {
      const after = this.sightOf(update);
      const text = worded(text_data, this.wording);
      const told = { before, after: after.view, text, text_data, ms: seconds * 1000, speed, signal, wait };
      const showing = this.player(event, told, after);
      signal.addEventListener("abort", () => over.abort());
      const givenUp = sleep(LONGEST_EVENT_MS, over.signal).then(() => true);
      if ((await Promise.race([showing, givenUp])) === true) control.abort();
    } catch (error) {
      // A fault in an animation must not stop the game.
      console.error(error);
      control.abort();
    }
    over.abort();
    // A later jump must not abort what has already been shown.
    if (this.event === control) this.event = new AbortController();
    return !signal.aborted;
  }

  private tell(told: Told): void {
    if (!told.text_data) return;
    this.log.value = [...this.log.peek().slice(1 - MOST_LOG_LINES), this.line(told)];
    const spoken = worded(told.text_data, this.wording);
    if (spoken) announce(spoken);
  }

  private line({ event, text_data, step }: Told): LogEntry {
    return { id: ++this.lines, step, event, text_data };
  }
}

/** The spectator's sight comes last, so it is also the answer for a seat that isn't held. */
export function sightFor(update: Update, seat: number | null): Sight {
  return update.sights.find((sight) => sight.seat === seat) ?? (update.sights.at(-1) as Sight);
}
