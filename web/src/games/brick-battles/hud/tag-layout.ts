// Keeps the tags over the field from covering each other. Lengths are in CSS pixels.

/** `x` and `y` are its middle. */
export interface TagBox {
  x: number;
  y: number;
  width: number;
  height: number;
  /** It is left out if its own place is taken. */
  spare?: boolean;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const GAP = 2;
const STEP = 7;
const REACH = 16;

/** Shifts, the smallest first. A shift downward would cover the piece, so it counts for more. */
const SHIFTS = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, i) => ({
  x: ((i % (2 * REACH + 1)) - REACH) * STEP,
  y: (Math.floor(i / (2 * REACH + 1)) - REACH) * STEP,
}))
  .map((shift) => ({ ...shift, cost: Math.hypot(shift.x, shift.y > 0 ? 3 * shift.y : shift.y) }))
  .sort((a, b) => a.cost - b.cost);

export const overlap = (a: TagBox, b: TagBox): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;

/** Each tag goes to the free place inside the bounds that is nearest to where it wants to be. The first go first. */
export function placeTags(wanted: TagBox[], { left, top, right, bottom }: Bounds): (TagBox | null)[] {
  const placed: TagBox[] = [];
  const inside = (box: TagBox): TagBox => ({
    ...box,
    x: Math.max(left + box.width / 2, Math.min(right - box.width / 2, box.x)),
    y: Math.max(top + box.height / 2, Math.min(bottom - box.height / 2, box.y)),
  });
  return wanted.map(inside).map((box) => {
    const shifted = ({ x, y }: { x: number; y: number }) => inside({ ...box, x: box.x + x, y: box.y + y });
    const shifts = box.spare ? SHIFTS.slice(0, 4) : SHIFTS;
    const free = shifts.find((shift) => !placed.some((other) => overlap(other, shifted(shift))));
    if (free) placed.push(shifted(free));
    return free ? shifted(free) : null;
  });
}
