/** Where things lie, in centimetres. The near player sits at negative Y. */
import { STANCES, type Stance } from "../types";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Side {
  card: Rect;
  tray: Rect;
  spaces: Record<Stance, Rect>;
}

export interface Layout {
  near: Side;
  far: Side;
  /** The strip between the cards. */
  middle: Rect;
  pitch: number;
}

/** The room that a die takes at full size. */
export const DIE_ROOM = 2.55;
/** The top of a space, which holds its title. */
export const TITLE_BAND = 1.3;
export const CARD_TOP = 0.14;
export const TRAY_TOP = 0.2;

const SHARES: Record<Stance, number> = { attack: 0.33, block: 0.375, riposte: 0.295 };
const BORDER = 0.3;
const SEAM = 0.2;

function layOut(width: number, cardHeight: number, trayWidth: number, pitch: number): Layout {
  const [middle, trayHeight] = [1.9, 3.9];
  const side = (sign: number): Side => {
    const card = { x: 0, y: (sign * (middle + cardHeight)) / 2, width, height: cardHeight };
    const tray = {
      x: 0,
      y: card.y + sign * ((cardHeight + trayHeight) / 2 + 0.45),
      width: trayWidth,
      height: trayHeight,
    };
    let left = BORDER - width / 2;
    const spaces = STANCES.map((stance) => {
      const wide = SHARES[stance] * (width - 2 * BORDER - 2 * SEAM);
      left += wide + SEAM;
      return [stance, { x: left - SEAM - wide / 2, y: card.y, width: wide, height: cardHeight - 2 * BORDER }];
    });
    return { card, tray, spaces: Object.fromEntries(spaces) };
  };
  return { near: side(-1), far: side(1), middle: { x: 0, y: 0, width, height: middle }, pitch };
}

const LAYOUTS = [
  layOut(15, 7, 15, 71),
  layOut(19, 6.5, 17, 71),
  layOut(21.5, 6.5, 19, 71),
  layOut(26, 6.3, 17, 66),
] as const;
/** On a phone on its side the cards are too shallow for their words, unless they are wide. */
const LOW_LAYOUT = layOut(39, 6.3, 23, 66);

/** The layout that best fills a part of the screen, given its width over its height. */
export function layoutFor(aspect: number, low: boolean): Layout {
  if (low && aspect > 1.75) return LOW_LAYOUT;
  return LAYOUTS[aspect < 0.78 ? 0 : aspect < 0.9 ? 1 : aspect < 1.15 ? 2 : 3];
}

/** The part of a space below its title. */
export function floorOf(space: Rect): Rect {
  return { ...space, y: space.y - TITLE_BAND / 2, height: space.height - TITLE_BAND };
}

/** A die's own place in a tray. Its label goes in front of it. */
export function slotIn(tray: Rect, index: number, count: number): { x: number; y: number } {
  return { x: ((index - (count - 1) / 2) * (tray.width - 0.6)) / 5, y: tray.y + 0.05 };
}

/** The place and size of one of `count` dice on a space: in one row, or in two if that keeps them larger. */
export function placeOn(space: Rect, index: number, count: number): { x: number; y: number; scale: number } {
  const floor = floorOf(space);
  const scaleFor = (rows: number) =>
    Math.min(1, (floor.width - 0.1) / Math.ceil(count / rows) / DIE_ROOM, floor.height / rows / DIE_ROOM);
  const rows = count > 2 && scaleFor(2) > scaleFor(1) ? 2 : 1;
  const [scale, columns] = [scaleFor(rows), Math.ceil(count / rows)];
  const row = Math.floor(index / columns);
  const inRow = row ? count - columns : columns;
  const step = DIE_ROOM * scale;
  const x = floor.x + ((index % columns) - (inRow - 1) / 2) * step;
  return { x, y: floor.y + ((rows - 1) / 2 - row) * step - 0.2, scale };
}

export function holds(rect: Rect, { x, y }: { x: number; y: number }): boolean {
  return Math.abs(x - rect.x) <= rect.width / 2 + SEAM && Math.abs(y - rect.y) <= rect.height / 2 + SEAM;
}
