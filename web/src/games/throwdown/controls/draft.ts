/** A choice in the making. What it may become is read from the server's offers. */
import { useRef, useState } from "preact/hooks";
import type { GameAction, GameView } from "../../../generated/throwdown";
import { asSeat, type Dice, other, type Props, type Seat, type Stance, sameDice, valueIn } from "../types";
import { type Sending, useSending } from "./sending";

/** `dice` belong to `seat`, and are in the order of picking. */
export interface Draft {
  seat: Seat;
  stance: Stance | null;
  dice: Dice;
}

export interface Choosing extends Sending {
  /** Changes with each new decision. */
  key: string;
  /** Null unless this device is choosing, or has committed a play. */
  draft: Draft | null;
  /** Empty unless this device is choosing. They outlast a moment in which the table is busy. */
  actions: GameAction[];
  /** The action that the draft amounts to, if it is legal. */
  ready: GameAction | null;
  /** The answer "no", where a question has one. */
  decline: GameAction | undefined;
  /** The dice that may be picked. */
  pickable: Dice;
  toggle(die: number): void;
  /** Moves the picked dice, and `die` too, to a space of the card. */
  place(stance: Stance, die?: number): void;
  adopt(action: GameAction): void;
  clear(): void;
}

export const diceOf = (action: GameAction): Dice => ("dice" in action ? action.dice : []);
export const valuesOf = (view: GameView, draft: Draft) => draft.dice.map((die) => valueIn(view.hands[draft.seat], die));
const stanceOf = (action: GameAction) => ("stance" in action ? action.stance : null);

function whoseDice(view: GameView, viewSeat: number): Seat {
  return view.picking?.targets_opponent ? other(viewSeat) : asSeat(viewSeat);
}

/** A seat's action as it lies on the table. */
export function draftOf(view: GameView, seat: number, action: GameAction): Draft {
  return { seat: whoseDice(view, seat), stance: stanceOf(action), dice: diceOf(action) };
}

/** Of the choices that take or leave `die` the other way, the one most like the present choice. */
function flipped(choices: Dice[], now: Dice, die: number): Dice {
  const changes = (dice: Dice) => dice.length + now.length - 2 * dice.filter((each) => now.includes(each)).length;
  const fitting = choices.filter((dice) => dice.includes(die) !== now.includes(die));
  return fitting.sort((a, b) => changes(a) - changes(b))[0] ?? now;
}

export function useChoosing(props: Props): Choosing {
  const { view, viewSeat, turns, offers, toAct, result, scenario } = props;
  const key = `${viewSeat} ${turns} ${view.phase} ${view.exchange?.step} ${scenario?.step} ${scenario?.tries}`;
  const [made, setMade] = useState<{ key: string; draft: Draft } | null>(null);
  const offered = useRef({ key, actions: [] as GameAction[] });
  if (offers.length || offered.current.key !== key) offered.current = { key, actions: offers.map((o) => o.action) };

  const actions = viewSeat !== null && toAct.includes(viewSeat) && !result ? offered.current.actions : [];
  const sending = useSending(props, key, actions);
  const playing = view.phase === "play";
  const seat = whoseDice(view, viewSeat ?? 0);
  const from = (action: GameAction) => draftOf(view, viewSeat ?? 0, action);
  const fresh: Draft = actions[0] && !playing ? from(actions[0]) : { seat, stance: null, dice: [] };
  const draft = made?.key === key ? made.draft : fresh;
  const decline = actions.find((action) => "dice" in action && !action.dice.length);
  // "No" is never ready by itself, where a tap that was meant for Continue would confirm it.
  const undecided = draft === fresh && actions[0] === decline && actions.length > 1;

  const set = (stance: Stance | null, dice: Dice) => {
    // One die too many pushes off the die that was picked first.
    const most = Math.max(...actions.filter((a) => stanceOf(a) === stance).map((a) => diceOf(a).length), 0);
    if (actions.length && !sending.sent)
      setMade({ key, draft: { seat, stance, dice: stance ? dice.slice(-most) : dice } });
  };
  return {
    ...sending,
    key,
    draft: actions.length ? draft : view.committed && from(view.committed),
    actions,
    ready: actions.find((a) => !undecided && stanceOf(a) === draft.stance && sameDice(diceOf(a), draft.dice)) ?? null,
    decline,
    pickable: [...new Set(actions.flatMap(diceOf))],
    toggle(die) {
      if (!playing) return set(null, flipped(actions.map(diceOf), draft.dice, die));
      set(draft.stance, draft.dice.includes(die) ? draft.dice.filter((each) => each !== die) : [...draft.dice, die]);
    },
    place(stance, die) {
      if (!actions.some((action) => stanceOf(action) === stance)) return;
      const only = new Set(actions.flatMap(diceOf));
      // With a single die left there is nothing to pick.
      const added = only.size === 1 ? [...only] : die ? [die] : [];
      set(stance, [...draft.dice.filter((each) => !added.includes(each)), ...added]);
    },
    adopt: (action) => set(stanceOf(action), diceOf(action)),
    clear: () => sending.sent || setMade(null),
  };
}
