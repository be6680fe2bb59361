import type { GameAction, GameEvent, GameRules, GameView, Play } from "../../generated/throwdown";
import type { Message } from "../../shell/kit";
import type { ScreenProps } from "../../shell/screen";

export type Props = ScreenProps<GameRules, GameView, GameAction, GameEvent>;
export type Stance = Play["stance"];
export type Seat = 0 | 1;
export type Pair<T> = [T, T];
/** Dice by their sides. */
export type Dice = number[];

export const SEATS = [0, 1] as const;
export const STANCES: Stance[] = ["attack", "block", "riposte"];
/** A hand has one value for each of these. */
export const SIDES = [4, 6, 8, 10, 12];
export const ABSENT = 0;
export const UNKNOWN = -1;

export const stancesOf = (rules: GameRules): Stance[] => rules.stances ?? STANCES;
export const asSeat = (seat: number): Seat => (seat ? 1 : 0);
export const other = (seat: number): Seat => (seat ? 0 : 1);
export const valueIn = (hand: number[], die: number) => hand[SIDES.indexOf(die)] ?? ABSENT;
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const sorted = (dice: Dice) => [...dice].sort((a, b) => a - b);
export const sameDice = (a: Dice, b: Dice) => a.length === b.length && a.every((die) => b.includes(die));

/** As in "d4, d6 and d8". */
export function diceText(dice: Dice): Message {
  const args = Object.fromEntries(sorted(dice).map((die, place) => ["abcde"[place], die]));
  return { id: `throwdown-dice-${dice.length}`, args };
}

/** A bot in a person's seat doesn't count: nobody may gain from the other player's going. */
export const isAgainstBot = (seats: Props["seats"]) =>
  seats.some((seat) => (seat.bot || seat.remote) && !seat.stand_in && !seat.removed);
