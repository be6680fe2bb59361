/** Where each die belongs, and what it shows. The scene and the buttons over it both follow this. */
import type { Board } from "../board";
import type { Draft } from "../controls/draft";
import { ABSENT, type Dice, type Pair, SEATS, type Seat, type Stance, sorted, UNKNOWN, valueIn } from "../types";
import { CARD_TOP, type Layout, placeOn, slotIn, TRAY_TOP } from "./layout";

export interface Spot {
  seat: Seat;
  die: number;
  /** The middle of its underside. */
  x: number;
  y: number;
  z: number;
  scale: number;
  /** As in a hand: a number, `UNKNOWN`, or `ABSENT` for a discard. */
  value: number;
  space: Stance | null;
  picked: boolean;
  /** It is off the card, but will be re-rolled all the same. */
  rolling: boolean;
  /** A die tumbles when this changes to anything but 0. */
  roll: number;
}

export interface Arrangement {
  board: Board;
  dice: Dice;
  layout: Layout;
  near: Seat;
  covered: Pair<boolean>;
  draft: Draft | null;
}

const MOST_ON_ONE_SPACE = 3;

export function spotsFor({ board, dice, layout, near, covered, draft }: Arrangement): Spot[] {
  return SEATS.flatMap((seat) => {
    const side = seat === near ? layout.near : layout.far;
    const chosen = draft?.seat === seat ? draft : null;
    const play = board.exchange?.plays[seat] ?? (chosen?.stance ? { ...chosen, stance: chosen.stance } : null);
    const onCard = sorted(play?.dice ?? []).filter((die) => !board.exchange?.lost[seat].includes(die));
    // Once revealed, a large Block uses the whole card, so that its dice are easy to tell apart and to tap.
    const spreads = board.exchange && onCard.length > MOST_ON_ONE_SPACE;
    const roomOn = (stance: Stance) => ({ ...side.spaces[stance], ...(spreads && { width: side.card.width }) });
    return dice.map((die, index): Spot => {
      const knock = board.knock?.seat === seat && board.knock.die === die ? board.knock : null;
      const fresh = board.fresh[seat].includes(die) || knock !== null;
      const picked = chosen?.dice.includes(die) ?? false;
      const placed = onCard.includes(die) ? play : null;
      let value = knock?.value ?? valueIn(board.hands[seat], die);
      if (value === ABSENT ? picked : covered[seat] && !placed && !fresh) value = UNKNOWN;
      const lifted = picked && !chosen?.stance ? 0.7 : 0;
      const place = placed
        ? placeOn(roomOn(placed.stance), onCard.indexOf(die), onCard.length)
        : { ...slotIn(side.tray, index, dice.length), scale: value === ABSENT ? 0.66 : 1 };
      return {
        seat,
        die,
        ...place,
        z: (placed ? CARD_TOP : TRAY_TOP) + lifted,
        value,
        space: placed?.stance ?? null,
        picked,
        rolling: !placed && value !== ABSENT && (board.exchange?.rolling[seat].includes(die) ?? false),
        roll: fresh ? board.roll : 0,
      };
    });
  });
}
