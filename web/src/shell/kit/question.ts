/** Tells the presses that answer a question from those that were meant for the screen before it. */

/** Nobody can see something new, read it and answer in less. */
export const FIRST_LOOK_MS = 500;
/** A press this soon after one on the same spot or key only repeats it. */
export const REPEAT_MS = 800;
/** After this long, even a repeated press counts, or someone who never stops tapping could never play on. */
export const LONGEST_WAIT_MS = 2000;
const SAME_SPOT_PX = 40;

export interface Press {
  at: number;
  /** A key's name, or where a pointer went down. */
  spot: string | { x: number; y: number; button: object | null };
}

export function isSameSpot({ spot: one }: Press, { spot: other }: Press): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  if (one.button && one.button === other.button) return true;
  return Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT_PX;
}

export class Question {
  /** Infinite until it has been painted. */
  shownAt = Number.POSITIVE_INFINITY;

  /**
   * A question that isn't `unforeseen` follows from the player's own choice, so it needs no first look.
   * `repeated` is the last press before it, and then each repeat of that.
   */
  constructor(
    readonly unforeseen: boolean,
    private repeated: Press | null,
  ) {}

  needsFirstLook(now: number): boolean {
    return this.unforeseen && now < this.shownAt + FIRST_LOOK_MS;
  }

  /** When any press will count, unless the last one is repeated before then. */
  get readyAt(): number {
    const repeatsEnd = this.repeated ? Math.min(this.repeated.at + REPEAT_MS, this.shownAt + LONGEST_WAIT_MS) : 0;
    return Math.max(this.unforeseen ? this.shownAt + FIRST_LOOK_MS : 0, repeatsEnd);
  }

  /** Call it once for each press, in order. */
  ignores(press: Press): boolean {
    const { repeated } = this;
    if (!repeated || press.at >= repeated.at + REPEAT_MS || !isSameSpot(repeated, press))
      return this.needsFirstLook(press.at);
    this.repeated = press;
    return press.at < this.shownAt + LONGEST_WAIT_MS;
  }
}
