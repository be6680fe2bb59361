import type { Flick, GameAction, GameEvent, GameRules, GameView } from "../../generated/topple-towers";
import type { ScreenProps } from "../../shell/screen";

export type Props = ScreenProps<GameRules, GameView, GameAction, GameEvent>;

/** Centimetres on the table. */
export type Point = readonly [number, number];

/** A flick on show. Its steadiness is null until it is let go. */
export interface Aim extends Pick<Flick, "side" | "direction" | "strength"> {
  seat: number;
  steadiness: number | null;
}

/** What just happened, in a word or two. */
export interface Caption {
  seat: number | null;
  title: string;
  note?: string;
  dice?: { seat: number; face: number; counts: boolean }[];
}
